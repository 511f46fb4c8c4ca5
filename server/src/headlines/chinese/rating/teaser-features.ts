/** What the `teaser` model of choice-zh sees. */
import type { Desk } from '../drafting.ts';
import type { Tease } from '../teasers/tease.ts';
import { featuresOf, type Features } from './choice.ts';

export function teaserFeatures(
	{ pieces, traits, base, answer }: Tease,
	{ outline, salience, weightOf }: Desk
): Features {
	const { tokens, roles, clauseAt } = outline;
	const kind = traits[ 0 ]!;
	const text = pieces.map( ( { key } ) => key ).join( '' );
	const places = pieces.flatMap( ( { place } ) =>
		place < 0 ? [] : place
	);
	const shape = places.map( ( place ) => roles[ place ] ).join( '' );
	const names = places.filter( ( place ) => /[Nn]/.test( roles[ place ]! ) );
	const chances = names.map( ( place ) => salience[ place ]!.copied );
	const size = text.replace( /\w\w/g, '·' ).length;
	const usable = Math.min( 0.99, Math.max( 0.01, base?.usable ?? 0.5 ) );
	const odds = Math.log( usable / ( 1 - usable ) ) / 2;
	const distance =
		tokens[ answer ]!.sentence - tokens[ places[ 0 ] ?? 0 ]!.sentence;
	const lead = tokens.flatMap( ( { key, sentence } ) =>
		sentence ? [] : key
	);
	const flags = [
		...traits,
		`length ${ Math.min( 5, Math.floor( size / 6 ) ) }`,
		`commas ${ text.split( '，' ).length - 1 } ${ kind }`,
		`distance ${ Math.min( 3, Math.max( 0, distance ) ) }`,
		`sentence ${ Math.min( 3, tokens[ answer ]!.sentence ) } ${ kind }`,
		...( shape.includes( 'f' ) ? [ `figure ${ kind }` ] : [] ),
		...( shape.includes( 'N' ) ? [ 'named' ] : [] ),
		...( /什么|多少|如何|怎么|哪|为何|何时|这/.exec( text ) ?? [] ),
		...( /^[Nn]*N/.test( shape.replace( /^[tfu]+/, '' ) )
			? [ `starts with a name ${ kind }` ]
			: [] ),
		...( text.includes( ':' ) ? [ 'colon' ] : [] ),
		...( text.includes( '、' ) ? [ 'listing' ] : [] ),
	];
	return featuresOf( flags, {
		base: odds,
		[ `base ${ kind }` ]: odds,
		...( kind === 'quoting' && {
			'last name': 2 * ( chances.at( -1 ) ?? 0 ),
			'first name': 2 * ( chances[ 0 ] ?? 0 ),
		} ),
		'in the lead':
			places.filter( ( place ) => lead.includes( tokens[ place ]!.key ) )
				.length / Math.max( 1, places.length ),
		overlap: 4 * ( base?.overlap ?? 0 ),
		focus: 2 * weightOf( clauseAt[ answer ]! ),
		naming: 2 * Math.max( 0, ...chances ),
		[ `substance ${ kind }` ]: Math.log1p(
			chances.reduce( ( sum, chance ) => sum + chance, 0 )
		),
	} );
}
