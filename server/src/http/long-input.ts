import type { Task } from './tasks.ts';

/** Past any of these, the rules could hold the server's own thread long enough for other editors to notice. */
const SHORT = {
	/** In UTF-8, since a Chinese character costs about as much as three letters. */
	bytes: 60_000,
	figures: 1_500,
	/** Judging a figure costs far more than reading it. */
	claims: 40,
};

/** A quick count of what the reader will find, on the high side. */
const FIGURE =
	/\p{Nd}+(?:[.,]\p{Nd}{2,3})*|[一二两兩三四五六七八九十百千壹贰貳叁參肆伍陆陸柒捌玖拾]+|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]{3,5}teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|half|dozen)\b/giu;

function figuresIn( text: string ): number {
	return text.match( FIGURE )?.length ?? 0;
}

export function isLong( { input }: Task ): boolean {
	const { headline = '', body, asides = [] } = input;
	const excerpt = ( 'excerpt' in input && input.excerpt ) || '';
	const sources =
		'sources' in input ? input.sources.map( ( { text } ) => text ) : [];
	const texts = [ body, ...sources ];
	const length = texts.reduce(
		( sum, text ) => sum + Buffer.byteLength( text ),
		0
	);
	// Asides may overlap, so that together they are far longer than the body.
	const restated = asides.reduce(
		( sum, { start, end } ) => sum + end - start,
		0
	);
	if ( Math.max( length, restated ) > SHORT.bytes ) {
		return true;
	}
	const claims = [
		headline,
		excerpt,
		...asides.map( ( { start, end } ) => body.slice( start, end ) ),
	];
	return (
		figuresIn( texts.join( '\n' ) ) > SHORT.figures ||
		// Against sources, each line of the body is judged in a turn of its own.
		[
			claims.join( '\n' ),
			...( sources.length ? body.split( '\n' ) : [] ),
		].some( ( text ) => figuresIn( text ) > SHORT.claims )
	);
}
