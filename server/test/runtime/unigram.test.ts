import { Unigram } from '@huggingface/tokenizers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { segmenterOf } from '../../src/runtime/worker/unigram.ts';

const vocab = [
	[ '<unk>', 0 ],
	[ 'a', -3 ],
	[ 'b', -3 ],
	[ 'ab', -4 ],
	[ 'ba', -4 ],
	[ 'aba', -9 ],
	[ 'cb', -5 ],
	[ '𠀀', -6 ],
	[ '𠀀a', -7 ],
];
const model = { unk_id: 0, vocab };
const segment = segmenterOf( model );
const piecesOf = ( text ) => segment( text ).map( ( id ) => vocab[ id ][ 0 ] );

test( 'the likeliest pieces win over the longest', () => {
	expect( piecesOf( 'abab' ) ).toEqual( [ 'ab', 'ab' ] );
} );

test( 'a run of unknown characters is one token', () => {
	expect( piecesOf( 'a😀xb' ) ).toEqual( [ 'a', '<unk>', 'b' ] );
} );

test( 'any text is cut as the tokenizer library cuts it', () => {
	const library = new Unigram( model, '' );
	const unit = fc.constantFrom( ...'abcx𠀀😀' );
	fc.assert(
		fc.property( fc.string( { unit, maxLength: 30 } ), ( text ) => {
			expect( segment( text ) ).toEqual(
				library( [ text ] ).map(
					( piece ) => library.tokens_to_ids.get( piece ) ?? 0
				)
			);
		} )
	);
} );
