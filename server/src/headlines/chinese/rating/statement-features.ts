/** What the models of choice-zh see of a statement, whether the network or a rule wrote it. */
import type { Clause } from '../clause.ts';
import type { Cutting } from '../cuttings/index.ts';
import { isSpared } from '../cuttings/trimming.ts';
import { placesOf } from '../drafting.ts';
import { featuresOf, type Features, type Observations } from './choice.ts';
import { sum, type Survey } from './survey.ts';

export interface Version extends Cutting {
	/** The network's opinion of its wording, if the network wrote it. */
	fluency?: number;
}

/** A statement's parts, as places in the article. */
interface Anatomy {
	text: string;
	places: number[];
	speaker: number[];
	main: number[];
	sequels: number[][];
	/** The clause that `main` ends in, and the words before its predicate. */
	clause: Clause;
	subject: number[];
}

type Lens = ( anatomy: Anatomy, survey: Survey ) => Observations;

const WORDS: Record< string, RegExp > = {
	pronoun: /[他她其]/,
	relative:
		/有关|相关|本[次届轮案]|涉事|两[国者人]|双方|各方|另一|当[局地中]|全[省市县区]|同[期日时]|期[内间]/,
	unnamed:
		/^(?:公司|集团|项目|活动|产品|会议|官方|警方|政府|发言人|新[品机车]|市场|行业|企业|网友|专家|部分|研究)/,
	copula: /是|作为|成为/,
	officialese:
		/推[动进]|加[强快大]|提升|坚持|深[化入]|持续|进一步|完善|落实|促进/,
	past: /曾|去年|此前|当时|一度|成立于|出生/,
	coming: /将|拟|计划/,
	news: /发布|推出|宣布|举行|开幕|启动|签署|印发|会见|当选|发生|获|首/,
	listing: /、.*、/,
	dash: /—|…|\/|[①-⑳]/,
	quotation: /[“「]/,
	day: /\d日/,
	percent: /%/,
	commits:
		/:(?:[将已正拟会愿要]|预[计期料]|计划|决定|希望|支持|坚决|建议|呼吁|维持|继续)/,
	'old year': /^(?:19\d\d|20[01]\d|去)年/,
	'starts with a day': /^(?:\d+月)?\d+日|^[今昨][日天]/,
	waits: /不仅|不但|虽然|通过.*(?:措施|方式)$|按照|[内时后]$/,
	compares: /[同环]比|按[年月季]|新[高低]/,
	equips: /搭载|配备|采用|支持|内置/,
	'two 的': /的.*的/,
};

function anatomyOf( { pieces }: Version, { outline }: Survey ): Anatomy {
	const marked: number[][] = [ [] ];
	for ( const { place } of pieces ) {
		if ( place < 0 ) {
			marked.push( [] );
		} else {
			marked.at( -1 )!.push( place );
		}
	}
	const parts = marked.filter( ( part ) => part.length );
	const text = pieces.map( ( { key } ) => key ).join( '' );
	const places = parts.flat();
	const isSaid =
		pieces.some( ( { key } ) => key === ':' ) && parts.length > 1;
	const speaker = isSaid ? parts.shift()! : [];
	const main = parts.shift()!;
	const clause = outline.clauseAt[ main.at( -1 )! ]!;
	const subject = main.filter( ( place ) => place < clause.predicate );
	return { text, places, speaker, main, sequels: parts, clause, subject };
}

/** How much of an editor's headline it is likely to hold. */
const substance: Lens = (
	{ text, places, main, speaker, subject, clause },
	survey
) => {
	const { outline, sizeOf, chanceAt, isThing, weightOf, topics, lead } =
		survey;
	const { tokens, roles, clauseAt } = outline;
	const keys = places.map( ( place ) => tokens[ place ]!.key );
	const distinct = places.filter(
		( _, at ) => keys.indexOf( keys[ at ]! ) === at
	);
	const size = sizeOf( places );
	const shared = sum(
		distinct.map( ( place ) => sizeOf( [ place ] ) * chanceAt( place ) )
	);
	const naming = [ ...speaker, ...subject ].filter( isThing );
	const isNamed = naming.some( ( place ) => roles[ place ] === 'N' );
	const hasFigure = main.some( ( place ) => roles[ place ] === 'f' );
	return {
		overlap: ( 8 * shared ) / ( size + 24 ),
		precision: ( 3 * shared ) / Math.max( 1, size ),
		size: size / 15,
		excess: Math.max( 0, size - 26 ) / 5,
		[ `length ${ Math.min( 7, Math.floor( size / 4 ) ) }` ]: true,
		[ `main length ${ Math.min( 4, Math.floor( sizeOf( main ) / 4 ) ) }` ]:
			true,
		'subject size': Math.min( 8, sizeOf( subject ) ) / 4,
		focus: 2 * weightOf( clause ),
		'closing focus': 2 * weightOf( clauseAt[ places.at( -1 )! ]! ),
		'first word': 2 * chanceAt( places[ 0 ]! ),
		'last word': 2 * chanceAt( places.at( -1 )! ),
		topics: topics.filter( ( topic ) => text.includes( topic ) ).length / 3,
		'has the topic': text.includes( topics[ 0 ] ?? '\n' ),
		'has the lead’s name': text.includes( lead.name ?? '\n' ),
		'in the lead':
			keys.filter( ( key ) => lead.keys.has( key ) ).length / keys.length,
		'subject is in the lead': subject.some(
			( place ) =>
				isThing( place ) && lead.keys.has( tokens[ place ]!.key )
		),
		naming: 2 * Math.max( 0, ...naming.map( chanceAt ) ),
		mentions: Math.log( Math.max( 1, ...naming.map( survey.mentionsOf ) ) ),
		named: isNamed,
		'named anywhere': places.some(
			( place ) => isThing( place ) && roles[ place ] === 'N'
		),
		figure: hasFigure,
		'figure without a name': hasFigure && ! isNamed,
		'repeats a word':
			distinct.filter( isThing ).length < places.filter( isThing ).length,
		'article length': Math.log( tokens.length / 100 ),
	};
};

/** Where it stood in the article, and what it leant on there. */
const setting: Lens = (
	{ places, main, speaker, clause },
	{ outline, statements, lead }
) => {
	const { tokens, roles, clauses, clauseAt } = outline;
	const [ first, last ] = [ main[ 0 ]!, places.at( -1 )! ];
	const [ opening, closing ] = [ clauseAt[ first ]!, clauseAt[ last ]! ];
	const { sentence } = tokens[ clause.from ]!;
	const neighbourOf = ( of: Clause, step: number ): string => {
		const other = clauses[ clauses.indexOf( of ) + step ];
		return other &&
			tokens[ other.from ]!.sentence === tokens[ of.from ]!.sentence
			? other.kind
			: 'nothing';
	};
	return {
		[ `sentence ${ Math.min(
			4,
			Math.max( 0, sentence - lead.sentence )
		) }` ]: true,
		[ `clause ${ Math.min( 5, statements.indexOf( clause ) ) }` ]: true,
		[ `follows ${ neighbourOf( opening, -1 ) } ${ speaker.length > 0 }` ]:
			true,
		[ `precedes ${ neighbourOf( closing, 1 ) }` ]: true,
		adjunct: clause.kind === 'adjunct',
		'ends in an adjunct': closing.kind === 'adjunct',
		'refers back': clause.refersBack && first === clause.subject,
		'starts as the lead does':
			places[ 0 ] ===
			clauses.find( ( { about } ) => about !== undefined )?.subject,
		'passes a clause':
			clauses.indexOf( clause ) - clauses.indexOf( opening ) > 1,
		quoted: tokens[ first ]!.quoted,
		'period lost':
			main.some( ( place ) => roles[ place ] === 'f' ) &&
			! places.some( ( place ) => roles[ place ] === 't' ) &&
			tokens.some(
				( token, place ) =>
					token.sentence === sentence &&
					place < last &&
					/^(?:[年月]|.*季度|[今去全]年|.半年)$/.test( token.key ) &&
					! tokens[ place + 2 ]?.key.includes( '日' )
			),
	};
};

/** Whether it reads like a headline. */
const form: Lens = (
	{ text, places, main, speaker, subject, clause },
	{ outline, phrasingOf }
) => {
	const { tokens, roles } = outline;
	const shape = main.map( ( place ) => roles[ place ] ).join( '' );
	const [ start, isSaid ] = [ tokens[ places[ 0 ]! ]!, speaker.length > 0 ];
	const phrasing = phrasingOf( main );
	return {
		...Object.fromEntries(
			Object.entries( WORDS ).map( ( [ name, words ] ) => [
				name,
				words.test( text ),
			] )
		),
		...phrasing,
		'bad form': Math.min( 0, phrasing.form ),
		[ `starts ${ shape[ 0 ] } ${ isSaid }` ]: true,
		[ `ends ${ roles[ places.at( -1 )! ] }` ]: true,
		[ `subject words ${ Math.min( 3, subject.length ) } ${ isSaid }` ]:
			true,
		'own verb': /^[at]*v/.test( roles.slice( clause.predicate ) ),
		'no verb': ! /[vs]/.test( shape ),
		'waits for a verb': /p[^v]*$/.test( shape.replace( /vp/g, 'v' ) ),
		'ends in a noun phrase':
			/d[^v]*$/.test( shape ) && ! /v.*d/.test( shape ),
		'starts with a place': start.tag === 'ns',
		'starts with a person': start.tag.startsWith( 'nr' ),
		'starts with one character': start.key.length === 1,
		'starts with a figure': /^[fu]/.test( shape ),
		'unnamed company':
			! isSaid &&
			subject.some(
				( place ) =>
					tokens[ place ]!.key === '公司' &&
					! /[Nn]/.test( roles[ place - 1 ] ?? '' )
			),
	};
};

/** What was left out of the clauses that it copies. */
const losses: Lens = (
	{ places, main, clause },
	{ outline, chanceAt, sizeOf }
) => {
	const { tokens, roles, clauseAt } = outline;
	const cuts = places.slice( 1 ).flatMap( ( to, at ) => {
		const from = places[ at ]! + 1;
		return to > from && clauseAt[ from - 1 ] === clauseAt[ to ]
			? { from, to }
			: [];
	} );
	const shapes = cuts.map( ( { from, to } ) => roles.slice( from, to ) );
	const [ first, last ] = [ main[ 0 ]!, places.at( -1 )! ];
	const opening = clauseAt[ first ]!;
	const kept = new Set( places.map( ( place ) => tokens[ place ]!.key ) );
	const lost = placesOf( clause ).filter(
		( place ) =>
			! kept.has( tokens[ place ]!.key ) &&
			/[Nnvf]/.test( roles[ place ]! )
	);
	return {
		cuts: cuts.length / 2,
		'meaning skipped': shapes.filter( ( cut ) => /[Nndv]/.test( cut ) )
			.length,
		'verbs skipped': shapes.filter( ( cut ) => cut.includes( 'v' ) ).length,
		'bad cut': cuts.some( ( cut ) => ! isSpared( outline, cut ) ),
		'cut beside one character': cuts.some(
			( { from, to }, at ) =>
				/[Nnv]/.test( shapes[ at ]! ) &&
				[ from - 1, to ].some( ( place ) =>
					/^\p{sc=Han}$/u.test( tokens[ place ]!.key )
				)
		),
		'salience lost': Math.log1p(
			sum(
				lost.map( ( place ) => sizeOf( [ place ] ) * chanceAt( place ) )
			)
		),
		'key word lost': 2 * Math.max( 0, ...lost.map( chanceAt ) ),
		'cut short': last < clauseAt[ last ]!.to - 1,
		'starts late': first > opening.subject && first < opening.predicate,
		'subject from elsewhere': opening !== clause && roles[ first ] !== 't',
	};
};

const speaking: Lens = (
	{ text, speaker },
	{ outline: { tokens }, lead, phrasingOf }
) => {
	const words = speaker.map( ( place ) => tokens[ place ]! );
	return words.length
		? {
				colon: true,
				'speaker form': phrasingOf( speaker ).form,
				'speaker has a verb': words.some( ( { tag } ) => tag === 'v' ),
				'speaker is a place': words.every(
					( { tag } ) => tag === 'ns'
				),
				'speaker again': text.split( words[ 0 ]!.key ).length > 2,
				'speaker leads': words[ 0 ]!.sentence <= lead.sentence,
		  }
		: {};
};

const following: Lens = (
	{ sequels, clause },
	{ outline, sizeOf, chanceAt, phrasingOf }
) => {
	const { tokens, roles, clauses, clauseAt } = outline;
	const sequel = sequels.flat();
	const [ first ] = sequel;
	return first === undefined
		? {}
		: {
				[ `parts ${ sequels.length }` ]: true,
				[ `sequel starts ${ roles[ first ] }` ]: true,
				'sequel size': Math.min( 14, sizeOf( sequel ) ) / 7,
				'short sequel': sequels.some( ( part ) => sizeOf( part ) < 5 ),
				'sequel salience':
					( 3 * sum( sequel.map( chanceAt ) ) ) / sequel.length,
				'sequel relevance': phrasingOf( sequel ).relevance,
				'sequel form': phrasingOf( sequel ).form,
				'sequel distance':
					Math.min(
						3,
						tokens[ first ]!.sentence -
							tokens[ clause.from ]!.sentence
					) / 2,
				'sequel passes a clause':
					clauses.indexOf( clauseAt[ first ]! ) >
					clauses.indexOf( clause ) + 1,
				'sequel has a figure': sequel.some(
					( place ) => roles[ place ] === 'f'
				),
				'sequel has a verb': sequel.some(
					( place ) => roles[ place ] === 'v'
				),
				'sequel has a subject': first < clauseAt[ first ]!.predicate,
		  };
};

const LENSES = [ substance, setting, form, losses, speaking, following ];

export function statementFeatures(
	version: Version,
	survey: Survey
): Features {
	const { traits, fluency } = version;
	const anatomy = anatomyOf( version, survey );
	return featuresOf(
		traits,
		{
			drafted: fluency !== undefined,
			'only drafted': ! traits.length,
			fluency: fluency ?? 0,
		},
		...LENSES.map( ( lens ) => lens( anatomy, survey ) )
	);
}
