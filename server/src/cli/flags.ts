import { InvalidArgumentError, Option } from 'commander';
import iconv from 'iconv-lite';
import { strictness } from '../contract/faithfulness.ts';
import { requestedStyle } from '../contract/suggest.ts';

export function wholeNumber(
	least: number,
	most: number
): ( text: string ) => number {
	return ( text ) => {
		const value = /^\d+$/.test( text ) ? Number( text ) : NaN;
		if ( ! ( value >= least && value <= most ) ) {
			throw new InvalidArgumentError(
				`Give a whole number from ${ least } to ${ most }.`
			);
		}
		return value;
	};
}

export function styleList( text: string ): string[] {
	const styles = text.split( ',' ).map( ( style ) => style.trim() );
	if ( ! requestedStyle.array().safeParse( styles ).success ) {
		throw new InvalidArgumentError(
			`The styles are: ${ requestedStyle.options.join( ', ' ) }.`
		);
	}
	return styles;
}

export function encodingLabel( text: string ): string {
	if ( ! iconv.encodingExists( text ) ) {
		throw new InvalidArgumentError(
			'Give one such as utf-8, utf-16le, windows-1252, gb18030 or big5.'
		);
	}
	return text;
}

export const onlyOption = new Option(
	'--only <stage>',
	'run one stage'
).choices( [ 'numbers' ] );

export const strictnessOption = new Option(
	'--strictness <level>',
	'how sure the check must be that the wording is supported (default: standard)'
).choices( strictness.options );
