import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { patiently } from '../patiently.ts';

const refusal = ( code, seconds? ) => ( {
	code: `honest_headlines_${ code }`,
	data: { retry_after: seconds },
} );

beforeEach( () => void vi.useFakeTimers() );
afterEach( () => vi.useRealTimers() );

async function outcomeOf( request, options? ) {
	const outcome = patiently( request, options ).catch( ( error ) => error );
	await vi.runAllTimersAsync();
	return outcome;
}

test( 'a busy server is asked again, and no sooner than it says', async () => {
	const request = vi
		.fn()
		.mockRejectedValueOnce( refusal( 'busy', 8 ) )
		.mockResolvedValue( 'answer' );
	const outcome = patiently( request );
	await vi.advanceTimersByTimeAsync( 7_999 );
	expect( request ).toHaveBeenCalledTimes( 1 );
	await vi.advanceTimersByTimeAsync( 2_001 );
	expect( await outcome ).toBe( 'answer' );
} );

test( 'a server that is restarting is waited for', async () => {
	const request = vi
		.fn()
		.mockRejectedValueOnce( refusal( 'shutting_down' ) )
		.mockRejectedValueOnce( refusal( 'unreachable' ) )
		.mockResolvedValue( 'answer' );
	expect( await outcomeOf( request ) ).toBe( 'answer' );
} );

test.each( [
	[ 'busy', 5 ],
	[ 'forbidden', 1 ],
	[ 'too_large', 1 ],
	[ 'unreachable', 1 ],
] )( '%s is reported after %i tries', async ( code, tries ) => {
	const request = vi.fn().mockRejectedValue( refusal( code ) );
	expect( await outcomeOf( request ) ).toEqual( refusal( code ) );
	expect( request ).toHaveBeenCalledTimes( tries );
} );

test( 'stopping ends the wait', async () => {
	const stop = new AbortController();
	const request = vi.fn().mockRejectedValue( refusal( 'busy' ) );
	const onWait = () => setTimeout( () => stop.abort( 'stopped' ), 100 );
	expect( await outcomeOf( request, { signal: stop.signal, onWait } ) ).toBe(
		'stopped'
	);
	expect( request ).toHaveBeenCalledTimes( 1 );
} );
