import type { Scope } from './client.ts';
import type { PostFilter } from './contract.ts';

/** The posts to train on, as the form holds them. */
export interface Choice extends Scope {
	source: 'site' | 'file';
	file?: File;
	/** For a WordPress export, whose site may have types that this one lacks. Separated by commas. */
	fileTypes: string;
	language: '' | NonNullable< PostFilter[ 'language' ] >;
}

export function scopeOf( { types, sections, from, to }: Choice ): Scope {
	return { types, sections, from, to };
}

export function isExport( file?: File ): boolean {
	return /\.(xml|wxr)$/i.test( file?.name ?? '' );
}

/** WordPress picks its own posts by type and section, so the server is left with those of a file. */
export function filterOf( {
	source,
	file,
	fileTypes,
	from,
	to,
	language,
}: Choice ): PostFilter {
	const types =
		source === 'file' && isExport( file )
			? fileTypes.split( /[,，\s]+/ ).filter( Boolean )
			: [];
	return {
		types: types.length ? types : undefined,
		from: from || undefined,
		to: to || undefined,
		language: language || undefined,
	};
}
