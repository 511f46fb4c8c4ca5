import { PassThrough } from 'node:stream';
import { setImmediate as aTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { print } from '../../src/cli/print.ts';

test( 'printing waits until a slow reader has taken the line', async () => {
	const pipe = new PassThrough( { highWaterMark: 4 } );
	const done = vi.fn();
	const printing = print( 'A long line', pipe ).then( done );
	await aTurn();
	expect( done ).not.toHaveBeenCalled();
	expect( String( pipe.read() ) ).toBe( 'A long line\n' );
	await printing;
} );
