import { expect, test } from 'vitest';
import { FRENCH } from '../fixtures/articles.ts';
import { pdfOf } from '../fixtures/documents.ts';
import { startService } from '../fixtures/service.ts';

// Neither route asks a large model.
const service = () => startService( {} );

const fileOf = ( name, bytes ) => ( {
	name,
	data: bytes.toString( 'base64' ),
} );

test( 'a file is read, and the body is checked against its text', async () => {
	const { post } = await service();
	const pdf = pdfOf( [
		'BT /L 10 Tf 50 700 Td (The city will close 14 libraries.) Tj ET',
	] );
	const { text } = await (
		await post( '/v1/read', fileOf( 'a.pdf', pdf ) )
	).json();
	const response = await post( '/v1/ledger', {
		body: 'The city will close 41 libraries.',
		sources: [ { id: '7', text } ],
	} );
	expect( await response.json() ).toMatchObject( {
		lang: 'en',
		entries: [ { text: '41', fix: '14', evidence: [ { source: '7' } ] } ],
	} );
} );

const source = ( length ) => ( { id: '', text: 'a'.repeat( length ) } );

test.each( [
	[ 'read', 422, /\.png/, fileOf( 'a.png', Buffer.from( 'x' ) ) ],
	[ 'read', 413, /10 MB/, fileOf( 'a.txt', Buffer.alloc( 11 * 2 ** 20 ) ) ],
	[ 'read', 400, /Base64/, { name: 'a.txt', data: 'plain words!' } ],
	[ 'ledger', 400, /"body" is missing/, {} ],
	[ 'ledger', 422, /French/, { body: FRENCH } ],
	[
		'ledger',
		400,
		/in all/,
		{ body: '', sources: [ 1e6, 1e6, 1 ].map( source ) },
	],
] )( '%s answers %d with %s', async ( route, status, cause, input ) => {
	const { post } = await service();
	const response = await post( `/v1/${ route }`, input );
	expect( ( await response.json() ).error.message ).toMatch( cause );
	expect( response.status ).toBe( status );
} );

test.each( [ 'read', 'ledger' ] )( '%s needs the token', async ( route ) => {
	const { post } = await service();
	expect(
		( await post( `/v1/${ route }`, {}, { authorization: '' } ) ).status
	).toBe( 401 );
} );
