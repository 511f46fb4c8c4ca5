/** Examples from the public sets that people labelled. */
import type { Span } from '../../../src/contract/shared.ts';
import type { Published } from '../../../eval/samples.ts';
import { rowsOf } from '../pairs.ts';
import { sample } from '../../../src/training/examples/chance.ts';
import {
	exampleOf,
	type Claim,
	type Example,
} from '../../../src/training/examples/claims.ts';

interface Labelled extends Published {
	faithful: boolean;
}

function marking( headline: string, spans: Span[] ): string {
	const isIn = ( at: number ): boolean =>
		spans.some( ( { start, end } ) => start <= at && at < end );
	return [ ...headline.split( '' ), '' ]
		.map( ( character, at ) => {
			if ( isIn( at ) === isIn( at - 1 ) ) {
				return character;
			}
			return ( isIn( at ) ? '[[' : ']]' ) + character;
		} )
		.join( '' );
}

/** Reading a body costs far more than reading a headline, so each is read once. */
function byBody< T extends Published >( rows: T[] ): T[][] {
	const groups = new Map< string, T[] >();
	for ( const row of rows ) {
		groups.set( row.body, [ ...( groups.get( row.body ) ?? [] ), row ] );
	}
	return [ ...groups.values() ];
}

function balanced< T extends Labelled >( rows: T[], each: number ): T[] {
	return [ true, false ].flatMap( ( label ) =>
		sample(
			rows.filter( ( { faithful } ) => faithful === label ),
			each,
			( { headline } ) => headline
		)
	);
}

function claimOf(
	{ headline, faithful }: Labelled,
	spans: Span[] = []
): Claim {
	return { marked: marking( headline, spans ), supported: faithful };
}

function xent(): Example[] {
	const rows = rowsOf<
		Published & { entities: ( Span & { label: string } )[] }
	>( 'faithfulness/xent.train' ).map( ( row ) => {
		const spans = row.entities.filter(
			( { label } ) => label !== 'Non-hallucinated'
		);
		return { ...row, spans, faithful: spans.length === 0 };
	} );
	return balanced( rows, 190 ).map( ( row ) =>
		exampleOf( 'xent', row.body, [ claimOf( row, row.spans ) ] )
	);
}

function xsumFaith(): Example[] {
	const rows = rowsOf< Labelled & { spans?: { span: string }[] } >(
		'faithfulness/xsum-faith.train'
	);
	return byBody( rows )
		.filter( ( group ) => group.some( ( { faithful } ) => faithful ) )
		.map( ( group ) =>
			exampleOf(
				'xsum-faith',
				group[ 0 ]!.body,
				balanced( group, 2 ).map( ( row ) =>
					claimOf(
						row,
						( row.faithful ? [] : row.spans ?? [] )
							.map( ( { span } ) => {
								const start = row.headline.indexOf( span );
								return { start, end: start + span.length };
							} )
							.filter( ( { start } ) => start >= 0 )
					)
				)
			)
		);
}

function qags(): Example[] {
	const mixed = byBody(
		rowsOf< Labelled >( 'faithfulness/qags-cnndm.train' )
	).filter(
		( group ) => new Set( group.map( ( row ) => row.faithful ) ).size === 2
	);
	return sample( mixed, 30, ( group ) => group[ 0 ]!.body ).map( ( group ) =>
		exampleOf(
			'qags',
			group[ 0 ]!.body,
			group.map( ( row ) => claimOf( row ) ),
			500
		)
	);
}

function debunked(): Example[] {
	return balanced(
		rowsOf< Labelled >( 'faithfulness/zh-debunk.train' ),
		230
	).map( ( row ) =>
		exampleOf( 'zh-debunk', row.body, [ claimOf( row ) ], 300 )
	);
}

export function labelledExamples(): Example[] {
	return [ ...debunked(), ...xent(), ...xsumFaith(), ...qags() ];
}
