import type { AttributeSchema } from '@wordpress/blocks';
import type { Span } from '../contract.ts';
import { readMarkup } from './markup.ts';
import { CELL, LINE, PARAGRAPH, stronger } from './separators.ts';

export type Path = ( string | number )[];
export type Schema = Record< string, AttributeSchema >;

/** The text of one attribute, or of one table cell. */
export interface BlockText {
	path: Path;
	html: string;
	text: string;
	asides: Span[];
	separator: string;
}

const MARKUP_SOURCES = [ 'rich-text', 'html', 'raw' ];

function holdsMarkup( { type, source = '' }: AttributeSchema ): boolean {
	return type === 'rich-text' || MARKUP_SOURCES.includes( source );
}

/** Follows the block's schema, so that the blocks of other plugins are read too. */
export function blockTexts( schema: Schema, attributes: object ): BlockText[] {
	const texts: BlockText[] = [];
	let gap = PARAGRAPH;

	const visit = ( fields: Schema, values: object, parent: Path ): void => {
		for ( const [ name, field ] of Object.entries( fields ) ) {
			const value: unknown = Reflect.get( Object( values ), name );
			const path = [ ...parent, name ];
			if ( field.query && Array.isArray( value ) ) {
				for ( const [ index, item ] of value.entries() ) {
					gap = stronger( gap, parent.length ? CELL : LINE );
					visit( field.query, item, [ ...path, index ] );
				}
			} else if ( value && holdsMarkup( field ) ) {
				const html = String( value );
				const { text, asides } = readMarkup(
					html,
					field.__unstablePreserveWhiteSpace
				);
				if ( text ) {
					const separator = parent.length ? gap : PARAGRAPH;
					texts.push( { path, html, text, asides, separator } );
					gap = parent.length ? CELL : PARAGRAPH;
				}
			}
		}
	};

	visit( schema, attributes, [] );
	return texts;
}

/** A copy of `value` with `leaf` at `path`. */
export function withLeaf(
	value: unknown,
	[ key, ...rest ]: Path,
	leaf: string
): unknown {
	if ( key === undefined ) {
		return leaf;
	}
	const parent = value as Record< string, unknown >;
	return Object.assign( Array.isArray( value ) ? [] : {}, parent, {
		[ key ]: withLeaf( parent[ key ], rest, leaf ),
	} );
}
