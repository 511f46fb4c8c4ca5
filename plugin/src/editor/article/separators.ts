export const SPACE = ' ';
// A space alone would let the cells "12" and "500" read as one number.
export const CELL = ' | ';
export const LINE = '\n';
export const PARAGRAPH = '\n\n';

const WEAKEST_FIRST = [ '', SPACE, CELL, LINE, PARAGRAPH ];

export function stronger( one: string, other: string ): string {
	return WEAKEST_FIRST.indexOf( one ) > WEAKEST_FIRST.indexOf( other )
		? one
		: other;
}

const AROUND_TAGS: [ RegExp, string ][] = [
	[ /^t[dh]$/, CELL ],
	[ /^(?:br|li|tr|d[td])$/, LINE ],
	[
		/^(?:p|div|h[1-6]|hr|[uod]l|table|caption|blockquote|pre|figure|figcaption|section|article|aside|header|footer|address|details|summary)$/,
		PARAGRAPH,
	],
	[ /^img$/, SPACE ],
];

export function separatorAround( { localName }: Element ): string {
	return (
		AROUND_TAGS.find( ( [ tags ] ) => tags.test( localName ) )?.[ 1 ] ?? ''
	);
}
