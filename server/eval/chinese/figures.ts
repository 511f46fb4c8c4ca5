/** Scores the drafts that server/train/ablate_zh.py prints, as the numeric paper does. */
import { text } from 'node:stream/consumers';
import { f1Of, numeralsIn, rouge1 } from '../suggestions/overlap.ts';
import { mean } from '../intervals.ts';

interface Row {
	system: string;
	source: string;
	published: string;
	headline: string;
}

const rows = ( await text( process.stdin ) )
	.trim()
	.split( '\n' )
	.map( ( line ) => JSON.parse( line ) as Row );

// The forms of numbers keep slightly different articles, so only those that every system has count.
const systems = [ ...new Set( rows.map( ( { system } ) => system ) ) ];
const shared = rows.filter( ( { published } ) =>
	systems.every( ( system ) =>
		rows.some(
			( row ) => row.system === system && row.published === published
		)
	)
);

function isCopied( { published, source }: Row ): boolean {
	return numeralsIn( published ).every( ( one ) =>
		numeralsIn( source ).includes( one )
	);
}

function scoreOf( some: Row[] ): string {
	const score = f1Of(
		some.map( ( { headline, published } ) => [
			numeralsIn( headline ),
			numeralsIn( published ),
		] )
	);
	return `${ score.toFixed( 1 ) } on ${ some.length }`;
}

console.table(
	systems.map( ( system ) => {
		const own = shared.filter( ( row ) => row.system === system );
		return {
			system,
			'numeric F1, copied': scoreOf( own.filter( isCopied ) ),
			'numeric F1, new': scoreOf(
				own.filter( ( row ) => ! isCopied( row ) )
			),
			'ROUGE-1': mean(
				own.map( ( row ) => rouge1( row.headline, row.published ) )
			),
		};
	} )
);
