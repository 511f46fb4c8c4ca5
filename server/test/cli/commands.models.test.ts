import { expect, test } from 'vitest';
import { FERRY, SIMPLIFIED } from '../fixtures/articles.ts';
import { jsonLines, runCli } from '../fixtures/cli.ts';

test( 'suggest needs no server, keeps its output to JSON, and names the device', async () => {
	const { lines, status, stderr } = await runCli(
		[ 'suggest', '--json', '--count', '2', '-' ],
		{
			input: jsonLines(
				{ id: 'en', body: FERRY, count: 1 },
				{ id: 'zh', body: SIMPLIFIED }
			),
		}
	);
	const passed = { verdict: 'supported', style: expect.any( String ) };
	expect( lines() ).toMatchObject( [
		{ id: 'en', suggestions: [ { lang: 'en', ...passed } ] },
		{ id: 'zh', suggestions: [ { lang: 'zh', ...passed }, passed ] },
	] );
	expect( stderr ).toMatch( /Models run on: \w+\. \S/ );
	expect( status ).toBe( 0 );
} );
