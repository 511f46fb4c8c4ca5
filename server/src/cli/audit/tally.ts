import { KINDS, type Kind, type Outcome } from './outcome.ts';

export type Counts = Record< 'posts' | 'flagged' | 'unchecked' | Kind, number >;

export type Columns = [ keyof Counts, string ][];

const COLUMNS: Columns = [
	[ 'posts', 'Posts' ],
	[ 'flagged', 'Flagged' ],
	[ 'unchecked', 'Not checked' ],
	[ 'number', 'Numbers' ],
	[ 'body_number', 'Body numbers' ],
	[ 'wording', 'Wording' ],
	[ 'teaser', 'Teasers' ],
];

export interface Breakdown {
	by: 'Month' | 'Section';
	rows: [ string, Counts ][];
}

const NO_DATE = 'No date';
const NO_SECTION = 'No section';

function noCounts(): Counts {
	return Object.fromEntries(
		COLUMNS.map( ( [ column ] ) => [ column, 0 ] )
	) as Counts;
}

function countsAt( groups: Map< string, Counts >, name: string ): Counts {
	const counts = groups.get( name ) ?? noCounts();
	groups.set( name, counts );
	return counts;
}

export function findingCount( counts: Counts ): number {
	return KINDS.reduce( ( sum, kind ) => sum + counts[ kind ], 0 );
}

/** Grows with the months and the sections, and not with the posts. */
export class Tally {
	readonly total = noCounts();
	errors = 0;
	readonly #months = new Map< string, Counts >();
	readonly #sections = new Map< string, Counts >();
	readonly columns: Columns;

	/** A stage that did not run has no column, since its zeros would look like no problems. */
	constructor( only?: 'numbers' ) {
		this.columns = COLUMNS.filter(
			( [ column ] ) =>
				! only || ( column !== 'wording' && column !== 'teaser' )
		);
	}

	add( { verdict, month, sections, findings }: Outcome ): void {
		if ( verdict === 'error' ) {
			this.errors++;
			return;
		}
		for ( const counts of [
			this.total,
			countsAt( this.#months, month || NO_DATE ),
			...( sections.length ? sections : [ NO_SECTION ] ).map( ( name ) =>
				countsAt( this.#sections, name )
			),
		] ) {
			counts.posts++;
			if ( verdict !== 'supported' ) {
				counts[ verdict ]++;
			}
			findings.forEach( ( { kind } ) => counts[ kind ]++ );
		}
	}

	/** Months in order; sections with the most findings first. */
	breakdowns(): Breakdown[] {
		const byName = ( groups: Map< string, Counts > ): Breakdown[ 'rows' ] =>
			[ ...groups ].sort( ( [ a ], [ b ] ) =>
				a.localeCompare( b, 'en' )
			);
		return [
			{ by: 'Month', rows: byName( this.#months ) },
			{
				by: 'Section',
				rows: byName( this.#sections ).sort(
					( [ , a ], [ , b ] ) =>
						findingCount( b ) - findingCount( a )
				),
			},
		];
	}

	headline(): string {
		const { posts, flagged, unchecked } = this.total;
		return `Posts: ${ posts }. Supported: ${
			posts - flagged - unchecked
		}. Flagged: ${ flagged }. Not checked: ${ unchecked }. Rows with errors: ${
			this.errors
		}.`;
	}
}
