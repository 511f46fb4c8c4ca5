import type { Scope } from './client.ts';
import type { Section } from './config.ts';
import type { PostFilter } from './contract.ts';

/** The posts to train on, as the form holds them. */
export interface Choice extends Scope {
	source: 'site' | 'file';
	file?: File;
	/** For a WordPress export, whose site may have types that this one lacks. Separated by commas. */
	fileTypes: string;
	fileSections: string[];
	language: '' | NonNullable< PostFilter[ 'language' ] >;
}

export function scopeOf( { types, sections, from, to }: Choice ): Scope {
	return { types, sections, from, to };
}

export function isExport( file?: File ): boolean {
	return /\.(xml|wxr)$/i.test( file?.name ?? '' );
}

export function sectionNames( ids: number[], known: Section[] ): string[] {
	const names = ids.flatMap(
		( id ) => known.find( ( section ) => section.id === id )?.name ?? []
	);
	return [ ...new Set( names ) ];
}

function typesOf( { source, types, file, fileTypes }: Choice ): string[] {
	if ( source === 'site' ) {
		return types;
	}
	return isExport( file )
		? fileTypes.split( /[,，\s]+/ ).filter( Boolean )
		: [];
}

/** WordPress sends only the posts that it has picked, but the model's card tells of the choice from this. */
export function filterOf( choice: Choice, known: Section[] ): PostFilter {
	const types = typesOf( choice );
	const sections =
		choice.source === 'site'
			? sectionNames( choice.sections, known )
			: choice.fileSections;
	return {
		types: types.length ? types : undefined,
		sections: sections.length ? sections : undefined,
		from: choice.from || undefined,
		to: choice.to || undefined,
		language: choice.language || undefined,
	};
}
