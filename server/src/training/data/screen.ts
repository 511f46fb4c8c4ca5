import type { Post } from '../../archive/entry.ts';
import type { DropReason, PostFilter } from '../../contract/house.ts';
import { LIMITS, type Language } from '../../contract/shared.ts';
import { isForeign, isSupported, languageOf } from '../../text/language.ts';
import { wordsOf } from '../../text/terms.ts';

/** A headline in words, each Chinese character being one, and a body in characters. */
const SHORTEST: Record< Language, { headline: number; body: number } > = {
	en: { headline: 3, body: 200 },
	zh: { headline: 5, body: 80 },
};

// A table's "type" may hold words of its own, such as "news", so only WordPress's are left out unasked.
const NOT_ARTICLES = /^(?:page|attachment|revision|nav_menu_item|wp_\w+)$/;

export interface Refusal {
	reason: DropReason;
	detail?: string;
}

function plain( name: string ): string {
	return name.normalize( 'NFKC' ).trim().toLowerCase();
}

function isAmong( name: string, wanted: string[] ): boolean {
	return wanted.map( plain ).includes( plain( name ) );
}

/** Why the admin's choice leaves a post out, if it does. */
export function filterOut(
	{ type, sections, date }: Post,
	moment: string | undefined,
	{ types, sections: wanted, from, to }: PostFilter
): Refusal | undefined {
	if (
		types?.length
			? type && ! isAmong( type, types )
			: NOT_ARTICLES.test( type )
	) {
		return { reason: 'type', detail: type };
	}
	if (
		wanted?.length &&
		! sections.some( ( name ) => isAmong( name, wanted ) )
	) {
		return { reason: 'section', detail: sections.join( ', ' ) };
	}
	const day = moment?.slice( 0, 10 );
	if (
		( from || to ) &&
		( ! day || day < ( from ?? day ) || day > ( to ?? day ) )
	) {
		return { reason: 'date', detail: date };
	}
	return undefined;
}

/** A post's language, or why nothing can be learned from it. */
export function languageOrRefusal( {
	headline,
	body,
}: Post ): Language | Refusal {
	if ( headline.length > LIMITS.headline || body.length > LIMITS.body ) {
		return {
			reason: 'unreadable',
			detail: 'It is too long to be checked.',
		};
	}
	const lang = languageOf( body );
	// The language of a few words is a poor guess.
	const shortest =
		SHORTEST[ /\p{sc=Han}/u.test( body ) && lang !== 'en' ? 'zh' : 'en' ];
	if ( body.trim().length < shortest.body ) {
		return { reason: 'short' };
	}
	if ( ! isSupported( lang ) || isForeign( headline, lang ) ) {
		return {
			reason: 'language',
			detail: isSupported( lang ) ? undefined : lang,
		};
	}
	return wordsOf( headline ).length < shortest.headline
		? { reason: 'short' }
		: lang;
}
