import type { Block } from '@wordpress/blocks';
import type { Span } from '../contract.ts';
import {
	type BlockText,
	type Path,
	type Schema,
	blockTexts,
} from './block-texts.ts';
import { LINE } from './separators.ts';

/** Where a stretch of the body came from. */
export interface Passage extends Span {
	clientId: string;
	name: string;
	path: Path;
	html: string;
	/** In a synced pattern, which other posts share, or in markup that is not an attribute. */
	isReadOnly: boolean;
}

export interface Article {
	body: string;
	asides: Span[];
	passages: Passage[];
}

export interface BlockSource {
	schemaOf: ( name: string ) => Schema;
	/** The blocks of a synced pattern, which are not among its `innerBlocks`. */
	patternBlocks: ( clientId: string ) => Block[];
}

type Overrides = Record< string, object | undefined >;

const NOT_PROSE = [
	'core/button',
	'core/code',
	'core/file',
	'core/math',
	'core/more',
	'core/shortcode',
];
const ASIDES = [ 'core/heading', 'core/pullquote' ];

function schemaOfPieces( pieces: unknown[] ): Schema {
	return Object.fromEntries(
		pieces.map( ( _, index ) => [ index, { source: 'raw' } ] )
	);
}

function isHidden( { attributes }: Block ): boolean {
	return Object( attributes.metadata ).blockVisibility === false;
}

function comesLast( { path }: BlockText ): boolean {
	return path[ 0 ] === 'caption' || path[ 0 ] === 'citation';
}

/** The reader that it returns parses only the blocks that changed since its last call. */
export function createArticleReader( {
	schemaOf,
	patternBlocks,
}: BlockSource ): ( blocks: Block[] ) => Article {
	const cache = new WeakMap< object, BlockText[] >();

	const textsOf = (
		{ name, attributes, innerContent }: Block,
		overrides?: Overrides
	): BlockText[] => {
		const override = overrides?.[ Object( attributes.metadata ).name ];
		const values = innerContent ?? override ?? attributes;
		const texts =
			cache.get( values ) ??
			blockTexts(
				innerContent
					? schemaOfPieces( innerContent )
					: schemaOf( name ),
				values
			);
		cache.set( values, texts );
		return texts;
	};

	return ( blocks ) => {
		const article: Article = { body: '', asides: [], passages: [] };
		let previous = '';

		const add = (
			{ clientId, name }: Block,
			{ path, html, text, asides, separator }: BlockText,
			isReadOnly: boolean
		): void => {
			const isNextItem = name === 'core/list-item' && previous === name;
			article.body += article.body && ( isNextItem ? LINE : separator );
			previous = name;
			const start = article.body.length;
			article.body += text;
			const end = article.body.length;
			article.passages.push( {
				clientId,
				name,
				path,
				html,
				isReadOnly,
				start,
				end,
			} );
			if ( ASIDES.includes( name ) || path.includes( 'caption' ) ) {
				article.asides.push( { start, end } );
				return;
			}
			for ( const aside of asides ) {
				article.asides.push( {
					start: start + aside.start,
					end: start + aside.end,
				} );
			}
		};

		const visit = ( block: Block, overrides?: Overrides ): void => {
			if ( NOT_PROSE.includes( block.name ) || isHidden( block ) ) {
				return;
			}
			if ( block.name === 'core/block' ) {
				for ( const inner of patternBlocks( block.clientId ) ) {
					visit( inner, Object( block.attributes.content ) );
				}
				return;
			}
			const texts = textsOf( block, overrides );
			const addAll = ( some: BlockText[] ): void =>
				some.forEach( ( text ) =>
					add( block, text, !! ( overrides ?? block.innerContent ) )
				);
			addAll( texts.filter( ( text ) => ! comesLast( text ) ) );
			block.innerBlocks.forEach( ( inner ) => visit( inner, overrides ) );
			addAll( texts.filter( comesLast ) );
		};

		for ( const block of blocks ) {
			previous = '';
			visit( block );
		}
		return article;
	};
}

export function passageAt(
	{ passages }: Article,
	offset: number
): Passage | undefined {
	return passages.find( ( { end } ) => offset < end );
}
