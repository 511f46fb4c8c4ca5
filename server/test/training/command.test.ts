import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../fixtures/cli.ts';
import { scratchFolder } from '../fixtures/scratch.ts';
import { fileOf, postsOf } from './posts.ts';

test( 'a dry run shows what is kept and dropped, and writes nothing', async () => {
	const folder = scratchFolder();
	const posts = fileOf( 'posts.jsonl', [
		...postsOf( 40 ),
		{
			headline: 'Ferry \u001b[2J cancelled today',
			body: 'It will not sail.',
		},
	] );
	const { stdout, status } = await runCli( [
		'train',
		posts,
		'--out',
		join( folder, 'model' ),
		'--dry-run',
	] );
	expect( stdout ).toContain(
		'Kept 40 of 41 posts, in English: 32 to train on, and the newest 8 held out.\nDropped 1: too short\n  Line 41: Ferry'
	);
	expect( stdout ).not.toContain( '\u001b' );
	expect( [ status, readdirSync( folder ) ] ).toEqual( [ 0, [] ] );
} );

test( 'too little data fails before anything is installed or written', async () => {
	const folder = scratchFolder();
	const { lines, status } = await runCli(
		[
			'train',
			fileOf( 'posts.jsonl', postsOf( 5 ) ),
			'--out',
			join( folder, 'model' ),
			'--json',
		],
		{
			env: { HONEST_HEADLINES_CACHE: join( folder, 'cache' ) },
		}
	);
	expect( lines() ).toMatchObject( [
		{ event: 'data' },
		{ event: 'failed', error: { code: 'too_little_data' } },
	] );
	expect( [ status, readdirSync( folder ) ] ).toEqual( [ 2, [] ] );
} );

test( 'a folder that holds something is not written to', async () => {
	const posts = fileOf( 'posts.jsonl', postsOf( 40 ) );
	const { stderr, status } = await runCli( [
		'train',
		posts,
		'--out',
		dirname( posts ),
	] );
	expect( stderr ).toContain( 'it is not empty' );
	expect( [ status, readdirSync( dirname( posts ) ) ] ).toEqual( [
		2,
		[ 'posts.jsonl' ],
	] );
} );

test( 'a dry run refuses headlines that the generator could not learn from', async () => {
	const puns = postsOf( 40 ).map( ( post, i ) => ( {
		...post,
		headline: `Whale of a ${ 'z'.repeat( i + 2 ) } kerfuffle`,
	} ) );
	const { stderr, status } = await runCli( [
		'train',
		fileOf( 'posts.jsonl', puns ),
		'--out',
		join( scratchFolder(), 'model' ),
		'--dry-run',
	] );
	expect( stderr ).toContain( 'Only 0 of the 32 training posts' );
	expect( status ).toBe( 2 );
} );
