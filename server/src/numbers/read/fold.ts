import { Converter } from 'opencc-js/t2cn';

const toSimplified = Converter( { from: 't', to: 'cn' } );

// The converter is slow next to the rest of the reader, and there are only so many characters.
const simplified = new Map< string, string >();

function simplify( character: string ): string {
	let plain = simplified.get( character );
	if ( plain === undefined ) {
		const converted = toSimplified( character );
		plain = converted.length === 1 ? converted : character;
		simplified.set( character, plain );
	}
	return plain;
}

const FULL_WIDTH_SHIFT = 0xfee0;

/**
 * One spelling for what is written in several: case, full-width forms, dashes, spaces and
 * traditional characters. Every character keeps its offset.
 */
export function fold( text: string ): string {
	return (
		text
			.replace( /(?<=[０-９])，(?=[０-９]{3})/g, ',' )
			// The full-width comma stays: it ends a clause even between digits.
			.replace( /[！-＋－-～]/g, ( wide ) =>
				String.fromCharCode( wide.charCodeAt( 0 ) - FULL_WIDTH_SHIFT )
			)
			.replace( /[\u00a0\u2007\u2009\u202f]/g, ' ' )
			.replace( /[\u2010-\u2013\u2212]/g, '-' )
			.replace( /[‘’]/g, "'" )
			.replace( /[A-Z]+/g, ( capitals ) => capitals.toLowerCase() )
			.replace( /[\u4e00-\u9fff]/g, simplify )
			// On a cheque, 參 is three.
			.replace( /参(?=[拾佰仟万亿])|(?<=[拾佰仟零])参/g, '叁' )
	);
}
