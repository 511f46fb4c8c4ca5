/** What the models of choice-zh see of a statement, whether the network or a rule wrote it. */
import { wordsOf } from '../../../text/terms.ts';
import { scoreOf } from '../../ranker.ts';
import type { Cutting } from '../cuttings/index.ts';
import { isSpared } from '../cuttings/trimming.ts';
import type { Desk, Wording } from '../drafting.ts';
import { phrasingFeatures, type PhrasingRankers } from './phrasing.ts';

/** A feature that is left out is 0. */
export type Features = Record< string, number >;

export interface Version extends Cutting {
	/** The network's opinion of its wording, if the network wrote it. */
	fluency?: number;
}

const DOUBTS: Record< string, RegExp > = {
	pronoun: /[他她其]/,
	relative: /有关|相关|本[次届轮]|涉事|两[国者人]|双方|各方|另一|当[局地中]|全[省市县区]|同[期日时]|期[内间]/,
	unnamed: /^(?:公司|集团|项目|活动|产品|会议|官方|警方|政府|发言人|新[品机车]|市场|行业|企业|网友|专家)/,
	copula: /是|作为|成为/,
	officialese: /推[动进]|加[强快大]|提升|坚持|深[化入]|持续|进一步|完善|落实|促进/,
	past: /曾|去年|此前|当时|一度/,
	coming: /将|拟|计划/,
	news: /发布|推出|宣布|举行|开幕|启动|签署|印发|会见|当选|发生|获|首/,
	listing: /、.*、/,
	dash: /—|…|\/|[①-⑳]/,
	quotation: /[“「]/,
	day: /\d日/,
	percent: /%/,
	commits: /:(?:[将已正拟会愿要]|预[计期料]|计划|决定|希望|支持|坚决|建议|呼吁|维持|继续)/,
	'old year': /^(?:19\d\d|20[01]\d|去)年/,
	'starts with a day': /^(?:\d+月)?\d+日|^[今昨][日天]/,
	'waits': /不仅|不但|虽然|通过.*(?:措施|方式)$|按照.*$/,
	compares: /[同环]比|按[年月季]|新[高低]/,
	equips: /搭载|配备|采用|支持|内置/,
	'two 的': /的.*的/,
};

function partsOf( pieces: Wording ): number[][] {
	const parts: number[][] = [ [] ];
	for ( const { place } of pieces ) {
		if ( place < 0 ) {
			parts.push( [] );
		} else {
			parts.at( -1 )!.push( place );
		}
	}
	return parts.filter( ( part ) => part.length );
}

const sum = ( values: number[] ): number =>
	values.reduce( ( total, value ) => total + value, 0 );

/** Reads the article once, for any number of statements. */
export function featuresFor(
	{ outline, salience, weightOf }: Desk,
	rankers: PhrasingRankers
): ( version: Version ) => Features {
	const { tokens, roles, clauses, clauseAt } = outline;
	const units = tokens.map( ( { key } ) => wordsOf( key ).length );
	const copied = new Map< string, number >();
	const mentions = new Map< string, number >();
	tokens.forEach( ( { key }, place ) => {
		copied.set( key, Math.max( copied.get( key ) ?? 0, salience[ place ]!.copied ) );
		mentions.set( key, ( mentions.get( key ) ?? 0 ) + 1 );
	} );
	const chanceAt = ( place: number ): number =>
		copied.get( tokens[ place ]!.key )!;
	const isThing = ( place: number ): boolean =>
		tokens[ place ]!.key.length > 1 && /[Nn]/.test( roles[ place ]! );
	const topics = [
		...new Set(
			tokens
				.map( ( _, place ) => place )
				.filter( isThing )
				.sort( ( a, b ) => chanceAt( b ) - chanceAt( a ) )
				.map( ( place ) => tokens[ place ]!.key )
		),
	].slice( 0, 5 );
	const claimed = clauses.filter( ( { kind } ) => kind === 'statement' );
	const [ opening ] = claimed;
	const leadSentence = tokens[ opening?.from ?? 0 ]!.sentence;
	const lead = tokens.filter( ( { sentence } ) => sentence <= leadSentence );
	const leadKeys = new Set( lead.map( ( { key } ) => key ) );
	const leadName = lead.find( ( _, place ) => roles[ place ] === 'N' && isThing( place ) )?.key;
	const phrasings = new Map< string, [ number, number ] >();
	const phrasingOf = ( part: number[] ): [ number, number ] => {
		const id = part.join();
		if ( ! phrasings.has( id ) ) {
			const features = phrasingFeatures( part.map( ( place ) => tokens[ place ]! ) );
			phrasings.set( id, [
				scoreOf( features, rankers.form ),
				scoreOf( features, rankers.relevance ),
			] );
		}
		return phrasings.get( id )!;
	};

	return ( { pieces, traits, fluency } ) => {
		const keys = pieces.map( ( { key } ) => key );
		const text = keys.join( '' );
		const parts = partsOf( pieces );
		const isSaid = keys.includes( ':' ) && parts.length > 1;
		const [ main, ...sequels ] = parts.slice( Number( isSaid ) ) as [ number[], ...number[][] ];
		const places = parts.flat();
		const distinct = places.filter(
			( place, at ) =>
				places.findIndex( ( other ) => tokens[ other ]!.key === tokens[ place ]!.key ) === at
		);
		const size = sum( places.map( ( place ) => units[ place ]! ) );
		const shared = sum( distinct.map( ( place ) => units[ place ]! * chanceAt( place ) ) );
		const [ first, last ] = [ main[ 0 ]!, places.at( -1 )! ];
		const [ clause, closing ] = [ clauseAt[ main.at( -1 )! ]!, clauseAt[ last ]! ];
		const { sentence } = tokens[ clause.from ]!;
		const subject = main.filter( ( place ) => place < clause.predicate );
		const [ form, relevance ] = phrasingOf( main );
		const skipped = main
			.slice( 1 )
			.flatMap( ( place, at ) =>
				place > main[ at ]! + 1 && clauseAt[ main[ at ]! ] === clauseAt[ place ]
					? roles.slice( main[ at ]! + 1, place )
					: []
			);
		const shape = main.map( ( place ) => roles[ place ] ).join( '' );
		const before = clauses[ clauses.indexOf( clauseAt[ first ]! ) - 1 ];
		const opensSentence = tokens[ before?.from ?? -1 ]?.sentence !== tokens[ first ]!.sentence;
		const after = clauses[ clauses.indexOf( closing ) + 1 ];
		const endsSentence = tokens[ after?.from ?? -1 ]?.sentence !== tokens[ last ]!.sentence;
		const naming = [ ...( isSaid ? parts[ 0 ]! : [] ), ...subject ].filter( isThing );
		const said = isSaid ? 'said' : 'unsaid';
		const flags = [
			'',
			...traits,
			`sentence ${ Math.min( 4, Math.max( 0, sentence - leadSentence ) ) }`,
			`length ${ Math.min( 7, Math.floor( size / 4 ) ) }`,
			`main length ${ Math.min( 4, Math.floor( sum( main.map( ( place ) => units[ place ]! ) ) / 4 ) ) }`,
			`parts ${ sequels.length }`,
			`starts ${ shape[ 0 ] } ${ said }`,
			`ends ${ roles[ last ] }`,
			`first tag ${ tokens[ first ]!.tag }`,
			`clause ${ Math.min( 5, claimed.indexOf( clause ) ) }`,
			`follows ${ opensSentence ? 'nothing' : before!.kind } ${ said }`,
			`precedes ${ endsSentence ? 'nothing' : after!.kind }`,
			`subject words ${ Math.min( 3, subject.length ) } ${ said }`,
			...Object.keys( DOUBTS ).filter( ( name ) => DOUBTS[ name ]!.test( text ) ),
		];
		const facts = {
			colon: isSaid,
			opening: clause === opening,
			'opening or next': clauses[ clauses.indexOf( clause ) - 1 ] === opening,
			adjunct: clause.kind === 'adjunct',
			'ends in an adjunct': closing.kind === 'adjunct',
			'refers back': clause.refersBack && first === clause.subject,
			'cut short': last < closing.to - 1,
			'starts late': first > clauseAt[ first ]!.subject && first < clauseAt[ first ]!.predicate,
			'no verb': ! /[vs]/.test( shape ),
			'waits for a verb': /p[^v]*$/.test( shape.replace( /vp/g, 'v' ) ),
			'ends in a noun phrase': /d[^v]*$/.test( shape ) && ! /v.*d/.test( shape ),
			figure: /f/.test( shape ),
			'figure without a name': /f/.test( shape ) && ! naming.some( ( place ) => roles[ place ] === 'N' ),
			named: naming.some( ( place ) => roles[ place ] === 'N' ),
			'named anywhere': places.some( ( place ) => isThing( place ) && roles[ place ] === 'N' ),
			'starts with a place': tokens[ places[ 0 ]! ]!.tag === 'ns',
			'starts with a person': tokens[ places[ 0 ]! ]!.tag.startsWith( 'nr' ),
			'starts with one character': keys[ 0 ]!.length === 1,
			'starts as the lead does': places[ 0 ] === clauses.find( ( { about } ) => about !== undefined )?.subject,
			'has the lead’s name': !! leadName && text.includes( leadName ),
			'has the topic': text.includes( topics[ 0 ] ?? '\n' ),
			'subject is in the lead': subject.some( ( place ) => isThing( place ) && leadKeys.has( tokens[ place ]!.key ) ),
			'repeats a word': distinct.filter( isThing ).length < places.filter( isThing ).length,
			'bad cut': places.some(
				( place, at ) =>
					clauseAt[ place ] === clauseAt[ places[ at - 1 ] ?? -1 ] &&
					place > places[ at - 1 ]! + 1 &&
					! isSpared( outline, { from: places[ at - 1 ]! + 1, to: place } )
			),
			'period lost':
				/f/.test( shape ) &&
				! places.some( ( place ) => roles[ place ] === 't' ) &&
				tokens.some(
					( token, place ) =>
						token.sentence === sentence &&
						place < last &&
						/^(?:[年月]|.*季度|[今去全]年|.半年)$/.test( token.key ) &&
						! /日/.test( tokens[ place + 2 ]?.key ?? '' )
				),
			'speaker has a verb': isSaid && parts[ 0 ]!.some( ( place ) => tokens[ place ]!.tag === 'v' ),
			'speaker is a place': isSaid && parts[ 0 ]!.every( ( place ) => tokens[ place ]!.tag === 'ns' ),
			'speaker again': isSaid && text.split( keys[ 0 ]! ).length > 2,
			'speaker leads': isSaid && tokens[ places[ 0 ]! ]!.sentence <= leadSentence,
			'sequel has a subject': sequels.some( ( [ place ] ) => place! < clauseAt[ place! ]!.predicate ),
			'short sequel': sequels.some( ( part ) => sum( part.map( ( place ) => units[ place ]! ) ) < 5 ),
			'passes a clause': clauses.indexOf( clause ) - clauses.indexOf( clauseAt[ first ]! ) > 1,
			'own verb': /^[at]*v/.test( roles.slice( clause.predicate ) ),
			quoted: tokens[ first ]!.quoted,
			drafted: fluency !== undefined,
			'only drafted': ! traits.length,
		};
		return {
			...Object.fromEntries( flags.map( ( flag ) => [ flag, 1 ] ) ),
			...Object.fromEntries(
				Object.entries( facts ).flatMap( ( [ name, holds ] ) =>
					holds ? [ [ name, 1 ] ] : []
				)
			),
			fluency: fluency ?? 0,
			overlap: ( 8 * shared ) / ( size + 24 ),
			precision: ( 3 * shared ) / Math.max( 1, size ),
			size: size / 15,
			excess: Math.max( 0, size - 26 ) / 5,
			'subject size': Math.min( 8, sum( subject.map( ( place ) => units[ place ]! ) ) ) / 4,
			focus: 2 * weightOf( clause ),
			'closing focus': 2 * weightOf( closing ),
			form: form / 3,
			'bad form': Math.min( 0, form ) / 3,
			relevance: relevance / 3,
			'sequel form': Math.min( 0, ...sequels.map( ( part ) => phrasingOf( part )[ 0 ] ) ) / 3,
			'speaker form': isSaid ? phrasingOf( parts[ 0 ]! )[ 0 ] / 3 : 0,
			topics: topics.filter( ( topic ) => text.includes( topic ) ).length / 3,
			'first word': 2 * chanceAt( places[ 0 ]! ),
			'last word': 2 * chanceAt( last ),
			naming: 2 * Math.max( 0, ...naming.map( chanceAt ) ),
			mentions: Math.log( Math.max( 1, ...naming.map( ( place ) => mentions.get( tokens[ place ]!.key )! ) ) ),
			'in the lead': places.filter( ( place ) => leadKeys.has( tokens[ place ]!.key ) ).length / places.length,
			'meaning skipped': skipped.filter( ( cut ) => /[Nndv]/.test( cut ) ).length,
			'verbs skipped': skipped.filter( ( cut ) => /v/.test( cut ) ).length,
			'article length': Math.log( tokens.length / 100 ),
		};
	};
}
