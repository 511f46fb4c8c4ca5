import { nounOf, shared } from '../match/context.ts';
import type { Inquiry } from '../match/inquiry.ts';
import { lastPlace } from '../precision.ts';
import { categoryOf, measureOf, type Quantity } from '../quantity.ts';
import { slotOf, type Slot } from './slot.ts';

/** 0, 1, 2, 3 to 4, 5 to 7, and so on. */
function band( count: number ): number {
	return Math.round( 2 * Math.log( 1 + count ) );
}

function magnitude( value: number ): number {
	return value > 0
		? Math.max( -3, Math.min( 12, Math.floor( 2 * Math.log10( value ) ) ) )
		: -4;
}

function commonRun( a: string[], b: string[] ): number {
	const place = a.findIndex( ( character, at ) => character !== b[ at ] );
	return place < 0 ? a.length : place;
}

function relation( a: unknown, b: unknown ): string {
	if ( a === undefined || b === undefined ) {
		return `${ Number( a !== undefined ) }${ Number( b !== undefined ) }`;
	}
	return a === b ? 'same' : 'other';
}

/** A year is told from a count by its value, which is masked. */
function maskedMeasure( claim: Quantity ): string {
	return claim.kind === 'year' && claim.otherwise.length
		? 'amount'
		: measureOf( claim );
}

function shapeFeatures(
	claim: Quantity,
	ours: Slot,
	source: Quantity,
	theirs: Slot
): string[] {
	const [ wanted, measure ] = [ maskedMeasure( claim ), measureOf( source ) ];
	const size = magnitude( Math.abs( source.value ) / claim.scale );
	const digits = String(
		Math.abs( source.value ) / lastPlace( Math.abs( source.value ) )
	).replace( /^0\.0*|\./, '' ).length;
	const noun = ours.after[ 0 ] ?? '';
	return [
		'source',
		`measure ${ wanted } ${ measure }`,
		`category ${ categoryOf(
			{ ...claim, kind: claim.kind === 'year' ? 'amount' : claim.kind },
			ours.countsPeople
		) } ${ categoryOf( source, theirs.countsPeople ) }`,
		`unit ${ relation( claim.unit?.factor, source.unit?.factor ) }`,
		`currency ${ relation(
			claim.unit?.currencies?.[ 0 ],
			source.unit?.currencies?.[ 0 ]
		) }`,
		`size ${ claim.scale > 1 } ${ size }`,
		`size of ${ wanted } ${ size }`,
		`scale ${ relation(
			claim.scale > 1 ? claim.scale : undefined,
			source.scale > 1 ? source.scale : undefined
		) }`,
		`digits ${ claim.scale > 1 } ${ claim.bound !== 'exact' } ${ Math.min(
			5,
			digits
		) }`,
		`form ${ claim.form } ${ source.form } ${ source.standing }`,
		`bound ${ claim.bound } ${ source.bound }`,
		`role ${ claim.role } ${ source.role }`,
		`range ${ claim.range } ${ source.range }`,
		`direction ${ relation( claim.direction, source.direction ) }`,
		`period ${ relation( claim.period, source.period ) }`,
		`outcome ${ relation( claim.outcome, source.outcome ) }`,
		`noun ${ relation( nounOf( claim ), nounOf( source ) ) }`,
		`before ${ ours.previous } ${ measure }`,
		`after ${ ours.next } ${ measure }`,
		`sized ${ noun } ${ Math.floor( size / 2 ) }`,
		`beside ${ ours.next } ${ theirs.next }`,
		`led ${ ours.previous } ${ theirs.previous }`,
		`their before ${ theirs.previous }`,
		`their after ${ theirs.next }`,
	];
}

function wordFeatures( ours: Slot, theirs: Slot, lang: string ): string[] {
	const place = ( term: string | undefined, terms: string[] ): number =>
		band( terms.indexOf( term ?? '' ) + 1 );
	const letters = ( text: string ): Set< string > =>
		new Set( text.match( /\p{sc=Han}/gu ) );
	return [
		`same before ${ ours.previous === theirs.previous }`,
		`same after ${ ours.next === theirs.next }`,
		`${ lang } lead ${ band(
			commonRun(
				[ ...ours.lead ].reverse(),
				[ ...theirs.lead ].reverse()
			)
		) }`,
		`${ lang } trail ${ band(
			commonRun( [ ...ours.trail ], [ ...theirs.trail ] )
		) }`,
		...[ 0, 1 ].flatMap( ( at ) => [
			`${ lang } after ${ at } after ${ place(
				ours.after[ at ],
				theirs.after
			) }`,
			`${ lang } after ${ at } before ${ place(
				ours.after[ at ],
				theirs.before
			) }`,
			`${ lang } before ${ at } after ${ place(
				ours.before[ at ],
				theirs.after
			) }`,
			`${ lang } before ${ at } before ${ place(
				ours.before[ at ],
				theirs.before
			) }`,
		] ),
		`${ lang } their noun ${ ours.terms.has(
			theirs.after[ 0 ] ?? ''
		) } ${ ours.terms.has( theirs.before[ 0 ] ?? '' ) }`,
		`lead letters ${ shared(
			letters( ours.lead.slice( -6 ) ),
			letters( theirs.lead.slice( -8 ) )
		) }`,
		`trail letters ${ shared(
			letters( ours.trail.slice( 0, 5 ) ),
			letters( theirs.trail.slice( 0, 8 ) )
		) }`,
	];
}

/** How well each source's words match the claim's, in several ways, with rare words counting for more. */
function overlapFeatures(
	ours: Slot,
	slots: Slot[],
	rivals: boolean[],
	lang: string
): string[][] {
	const views = [
		[ 'terms', 'terms' ],
		[ 'terms', 'clause' ],
		[ 'terms', 'near' ],
		[ 'near', 'near' ],
		[ 'clause', 'clause' ],
	] as const;
	const columns = views.map( ( [ our, their ] ) => {
		const wanted = [ ...ours[ our ] ].map( ( term ) => ( {
			term,
			weight:
				1 /
				Math.sqrt(
					slots.filter( ( slot ) => slot[ their ].has( term ) )
						.length || 1
				),
		} ) );
		const scores = slots.map( ( slot ) =>
			wanted.reduce(
				( score, { term, weight } ) =>
					score + ( slot[ their ].has( term ) ? weight : 0 ),
				0
			)
		);
		const best = Math.max(
			0.01,
			...scores.filter( ( _, place ) => rivals[ place ] )
		);
		return scores.map( ( score ) => [
			`${ lang } ${ our } in ${ their } ${ band( score * 3 ) }`,
			`${ our } in ${ their } of best ${ Math.min(
				5,
				Math.floor( ( 4 * score ) / best )
			) }`,
		] );
	} );
	return slots.map( ( _, place ) =>
		columns.flatMap( ( column ) => column[ place ] ?? [] )
	);
}

/** How many of the words beside the claim stand beside a rival, and not beside this source. */
function strayed( ours: Slot, theirs: Slot, rivals: Slot[] ): number {
	return [ ...ours.near ].filter(
		( term ) =>
			! theirs.clause.has( term ) &&
			rivals.some( ( { clause } ) => clause.has( term ) )
	).length;
}

/**
 * The names of the features that hold for each source of the pool, and last for "none of them".
 * Nothing here may depend on the claim's value: the model sees the claim with its figure masked.
 */
export function featuresOf( {
	claim,
	passage,
	article,
	pool,
}: Inquiry ): string[][] {
	const { lang } = article;
	const ours = slotOf( claim, passage );
	const slots = pool.map( ( source ) => slotOf( source, article ) );
	const wanted = maskedMeasure( claim );
	const rivals = pool.map(
		( source ) =>
			measureOf( source ) === wanted && source.standing !== 'implied'
	);
	const rivalCount = rivals.filter( Boolean ).length;
	const overlaps = overlapFeatures( ours, slots, rivals, lang );
	const others = passage.quantities
		.filter(
			( other ) =>
				other.sentence.start === claim.sentence.start &&
				other.standing !== 'implied'
		)
		.slice( 0, 12 );
	const own = others.findIndex(
		( { numeral } ) => numeral === claim.numeral
	);
	const sentences = [
		...new Set( pool.map( ( { sentence } ) => sentence.start ) ),
	];

	let rank = 0;
	const rows = pool.map( ( source, place ) => {
		const theirs = slots[ place ] ?? ours;
		const isTaken = others.some(
			( other, at ) =>
				at !== own &&
				other.value === source.value &&
				measureOf( other ) === measureOf( source )
		);
		const follows = ( step: number ): string =>
			relation(
				others[ own + step ]?.value,
				pool[ place + step ]?.value ?? NaN
			);
		return [
			...shapeFeatures( claim, ours, source, theirs ),
			...wordFeatures( ours, theirs, lang ),
			...( overlaps[ place ] ?? [] ),
			`${ lang } offset ${ band( source.span.start / 30 ) }`,
			`${ lang } sentence ${ band(
				sentences.indexOf( source.sentence.start )
			) }`,
			`rank ${ rivals[ place ] ? band( rank++ ) : 'none' } of ${ band(
				rivalCount
			) }`,
			`repeats ${ band(
				pool.filter(
					( other ) =>
						other.value === source.value &&
						other.kind === source.kind
				).length
			) }`,
			`largest ${ ! pool.some(
				( other, at ) => rivals[ at ] && other.value > source.value
			) }`,
			`dateline ${
				source.span.start <= ( article.dateline?.span.end ?? -99 ) + 12
			}`,
			`taken ${ isTaken }`,
			`${ lang } own ${ band(
				shared( ours.clause, theirs.clause )
			) } strayed ${ band(
				strayed(
					ours,
					theirs,
					slots.filter(
						( _, at ) =>
							rivals[ at ] && pool[ at ]?.value !== source.value
					)
				)
			) }`,
			`follows ${ follows( -1 ) }`,
			`precedes ${ follows( 1 ) }`,
		];
	} );
	return [
		...rows,
		[
			`${ lang } none`,
			`none ${ wanted } ${ band( rivalCount ) }`,
			`none ${ claim.form } ${ claim.standing }`,
			`none after ${ ours.next }`,
			`none before ${ ours.previous }`,
		],
	];
}
