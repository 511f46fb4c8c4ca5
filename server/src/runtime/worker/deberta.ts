/** Runs the graphs of server/train/export_judge.py. */
import { LRUCache } from 'lru-cache';
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import type { Claim, Pair } from '../models.ts';
import { perLayer, release, type OpenGraph, type Tensors } from './graphs.ts';
import { floats, integers } from './session.ts';
import type { Vocabulary } from './vocabulary.ts';

export const HEADS = [
	'support',
	'bait',
	'payoff',
	'faults',
	'forward_references',
	'unsupported',
] as const;
export type Logits = Record< ( typeof HEADS )[ number ], number[] >;

export interface Deberta {
	read: ( claim: Claim ) => Promise< Logits >;
	/** The base model's three logits. */
	entail: ( pair: Pair ) => Promise< number[] >;
}

interface Shared {
	/** Between [CLS] and [SEP]. */
	framed: ( ids: number[] ) => number[];
	run: (
		session: InferenceSession,
		ids: number[],
		feeds: Tensors
	) => Promise< Tensors >;
}

/** An article as the base model read it. */
interface Past {
	/** Where each sentence starts, in tokens, and where the last one ends. */
	bounds: number[];
	/** The most tokens of a headline that it can serve. */
	room: number;
	tensors: Tensors;
}

const LAYERS = 12;
// Each takes about 40 MB.
const ARTICLES_KEPT = 3;
// Nearly every headline fits. For a longer one, the article is read again.
const USUAL_ROOM = 48;

const counting = ( from: number, count: number ): number[] =>
	Array.from( { length: count }, ( _, i ) => from + i );

/** A headline follows the article, but for its [CLS], which takes the place of the article's. */
const placesAfter = ( length: number, count: number ): Tensor =>
	integers( [ 0, ...counting( length, count - 1 ) ] );

const numbersOf = ( tensor: Tensor | undefined ): number[] => [
	...( tensor!.data as Float32Array ),
];

/** For each sentence, 1 for each of its tokens. */
function membersOf( bounds: number[], all: number ): Tensor {
	const count = bounds.length - 1;
	const members = new Float32Array( count * all );
	for ( let row = 0; row < count; row++ ) {
		members
			.subarray( row * all )
			.fill( 1, bounds[ row ], bounds[ row + 1 ] );
	}
	return floats( members, count, all );
}

/** What every graph shares: the position tables, and the way that tokens go in. */
async function openShared(
	open: OpenGraph,
	{ embed, idOf, width }: Vocabulary
): Promise< Shared > {
	const once = await open( 'positions' );
	const positions = await once.run( {} );
	await once.release();
	return {
		framed: ( ids ) => [ idOf( '[CLS]' ), ...ids, idOf( '[SEP]' ) ],
		run: ( session, ids, feeds ) =>
			session.run( {
				embeddings: floats( embed( ids ), ids.length, width ),
				...positions,
				...feeds,
			} ),
	};
}

/** Its graph is opened on first use. */
function baseOf(
	open: OpenGraph,
	{ encode, idOf }: Vocabulary,
	{ framed, run }: Shared
): Deberta[ 'entail' ] {
	let base: InferenceSession | undefined;
	return async ( { premise, hypothesis } ) => {
		base ??= await open( 'base' );
		const ids = framed( [
			...encode( premise ),
			idOf( '[SEP]' ),
			...encode( hypothesis ),
		] );
		const { entailment } = await run( base, ids, {
			places: integers( counting( 0, ids.length ) ),
		} );
		return numbersOf( entailment );
	};
}

/** For a model without our adapter and heads. */
export async function openBase(
	open: OpenGraph,
	vocabulary: Vocabulary
): Promise< Deberta[ 'entail' ] > {
	return baseOf( open, vocabulary, await openShared( open, vocabulary ) );
}

export async function openDeberta(
	open: OpenGraph,
	vocabulary: Vocabulary
): Promise< Deberta > {
	const { encode } = vocabulary;
	const shared = await openShared( open, vocabulary );
	const { framed, run } = shared;
	const article = await open(
		'article',
		perLayer( 'past', LAYERS, 'keys', 'values', 'placed' )
	);
	const headline = await open( 'headline' );

	async function readArticle(
		sentences: string[],
		room: number
	): Promise< Past > {
		const tokens: number[] = [];
		const bounds = [
			1,
			...sentences.map(
				( sentence ) => 1 + tokens.push( ...encode( sentence ) )
			),
		];
		const ids = framed( tokens );
		const tensors = await run( article, ids, {
			places: integers( counting( 0, ids.length ) ),
			ahead: placesAfter( ids.length, room ),
		} );
		return { bounds, room, tensors };
	}

	const articles = new LRUCache< string, Past >( {
		max: ARTICLES_KEPT,
		dispose: ( { tensors } ) => release( tensors ),
	} );

	async function pastOf(
		sentences: string[],
		room: number
	): Promise< Past > {
		const key = JSON.stringify( sentences );
		let past = articles.get( key );
		if ( ! past || past.room < room ) {
			past = await readArticle( sentences, Math.max( room, USUAL_ROOM ) );
			articles.set( key, past );
		}
		return past;
	}

	return {
		async read( claim ) {
			const ids = framed( encode( claim.headline ) );
			const { bounds, tensors } = await pastOf(
				claim.sentences,
				ids.length
			);
			const length = bounds.at( -1 )! + 1;
			const all = length + ids.length;
			const outputs = await run( headline, ids, {
				places: integers( counting( 0, length ) ),
				ahead: placesAfter( length, ids.length ),
				// It hides the article's own [CLS].
				mask: floats( new Float32Array( all ).fill( -1e9, 0, 1 ), all ),
				sentences: membersOf( bounds, all ),
				...tensors,
			} );
			return Object.fromEntries(
				HEADS.map( ( name ) => [ name, numbersOf( outputs[ name ] ) ] )
			) as Logits;
		},

		entail: baseOf( open, vocabulary, shared ),
	};
}
