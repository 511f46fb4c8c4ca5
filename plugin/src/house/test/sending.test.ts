import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { client } from '../client.ts';
import { sendBatches, sendFile, summaryOf } from '../sending.ts';
import { startJob } from '../start-job.ts';

vi.mock( '../client.ts', () => ( { client: {} } ) );

const file = new File( [ 'abcdefgh' ], 'posts.csv' );

async function settled( work ) {
	const outcome = work.catch( ( error ) => error );
	await vi.runAllTimersAsync();
	return outcome;
}

beforeEach( () => {
	vi.useFakeTimers();
	Object.assign( client, {
		open: async () => ( { id: 'up' } ),
		discard: vi.fn( async () => {} ),
		sendBytes: vi.fn( async () => {} ),
	} );
} );
afterEach( () => vi.useRealTimers() );

test( 'a file goes in pieces, and one that is lost goes again', async () => {
	client.sendBytes
		.mockResolvedValueOnce( {} )
		.mockRejectedValueOnce( { code: 'fetch_error' } );
	expect( await settled( sendFile( file, 3 ) ) ).toBe( 'up' );
	expect(
		client.sendBytes.mock.calls.map( ( [ , offset, { size } ] ) => [
			offset,
			size,
		] )
	).toEqual( [
		[ 0, 3 ],
		[ 3, 3 ],
		[ 3, 3 ],
		[ 6, 2 ],
	] );
} );

test( 'a refusal ends the upload, and frees its space', async () => {
	const full = { code: 'honest_headlines_disk_full' };
	client.sendBytes.mockRejectedValue( full );
	expect( await settled( sendFile( file, 3 ) ) ).toBe( full );
	expect( client.sendBytes ).toHaveBeenCalledTimes( 1 );
	expect( client.discard ).toHaveBeenCalledWith( 'up' );
} );

test( 'each batch of posts starts where the last one ended', async () => {
	const send = vi
		.fn()
		.mockResolvedValueOnce( {
			after: 120,
			offset: 900,
			posts: 100,
			done: false,
		} )
		.mockResolvedValueOnce( {
			after: 150,
			offset: 990,
			posts: 25,
			done: true,
		} );
	const onProgress = vi.fn();
	await sendBatches( 'posts.jsonl', send, 125, { onProgress } );
	expect( send ).toHaveBeenLastCalledWith( 'up', {
		after: 120,
		offset: 900,
	} );
	expect( onProgress.mock.calls ).toEqual( [ [ 0.8 ], [ 1 ] ] );
} );

test.each( [
	undefined,
	{ state: 'failed', error: { code: 'shutting_down' } },
] )(
	'a preview that a restart left as %j is asked for again',
	async ( preview ) => {
		client.preview = vi
			.fn()
			.mockResolvedValueOnce( { preview: { state: 'running' } } )
			.mockResolvedValueOnce( {
				preview: { state: 'done', data: { kept: 50 } },
			} );
		client.upload = async () => ( { preview } );
		expect( await settled( summaryOf( 'up', {} ) ) ).toEqual( {
			kept: 50,
		} );
	}
);

test( 'a job gets the site’s posts as they are when it starts, not as they were reviewed', async () => {
	Object.assign( client, {
		count: async () => ( { posts: 1 } ),
		sendPosts: vi.fn( async () => ( { posts: 1, done: true } ) ),
		start: vi.fn( async () => {} ),
	} );
	const scope = { types: [ 'post' ] };
	await startJob( { upload: 'reviewed', filter: {}, scope }, {}, 3 );
	expect( client.sendPosts.mock.calls[ 0 ][ 2 ] ).toBe( scope );
	expect( client.start.mock.calls[ 0 ][ 0 ].posts ).toBe( 'up' );
	expect( client.discard.mock.calls ).toEqual( [ [ 'reviewed' ] ] );
} );

test( 'a file that has changed on disk is named as the cause', async () => {
	const unreadable = { arrayBuffer: () => Promise.reject( new Error() ) };
	const changed = { name: 'clicks.csv', size: 8, slice: () => unreadable };
	const { message } = await settled( sendFile( changed, 3 ) );
	expect( message ).toMatch( /^clicks\.csv has changed/ );
	expect( client.sendBytes ).not.toHaveBeenCalled();
} );
