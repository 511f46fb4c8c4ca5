import { Converter } from 'opencc-js/cn2t';
import { fold } from '../../numbers/read/fold.ts';

export type Script = 'simplified' | 'traditional';

const HAN = /\p{sc=Han}/gu;

// Building it takes a moment and some memory, and most sites never need it.
let toTraditional: ( ( text: string ) => string ) | undefined;

/** About a third of traditional text is written otherwise in simplified, so a quoted name does not decide. */
export function scriptOf( text: string ): Script {
	const characters = text.match( HAN ) ?? [];
	const traditional = characters.filter( ( one ) => fold( one ) !== one );
	return traditional.length > characters.length / 12
		? 'traditional'
		: 'simplified';
}

/** Models drift into the script that they know best. Where a character has variants, the article's is kept. */
export function inScriptOf( article: string, headline: string ): string {
	const own = new Set( article.match( HAN ) );
	const variants = new Map(
		[ ...own ].map( ( one ) => [ fold( one ), one ] )
	);
	const converted =
		scriptOf( article ) === 'traditional'
			? ( toTraditional ??= Converter( { from: 'cn', to: 'tw' } ) )(
					headline
			  )
			: fold( headline );
	return headline.replace( HAN, ( one, at: number ) => {
		const other =
			converted.length === headline.length
				? converted.slice( at, at + one.length )
				: one;
		return (
			[ other, one ].find( ( form ) => own.has( form ) ) ??
			variants.get( fold( one ) ) ??
			other
		);
	} );
}
