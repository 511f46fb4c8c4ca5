import {
	appendFileSync,
	existsSync,
	mkdirSync,
	readdirSync,
	symlinkSync,
	writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { allot } from '../../src/training/budget.ts';
import { namingFullDisk, needRoom } from '../../src/training/disk.ts';
import { readJournal } from '../../src/training/files.ts';
import { Progress } from '../../src/training/progress.ts';
import {
	Work,
	assertFree,
	clearWork,
	outFolderOf,
} from '../../src/training/work.ts';
import { scratchFolder } from '../fixtures/scratch.ts';
import { fileOf } from './posts.ts';

async function stoppedRun() {
	const out = join( scratchFolder(), 'model' );
	const work = await Work.open( out, 'inputs' );
	writeFileSync( join( work.partFolder( 'appeal' ), 'weights.json' ), '{}' );
	work.save( { spent: 90 } );
	await work.release();
	return out;
}

test( 'the same run goes on from its checkpoint, and its model appears only when it is whole', async () => {
	const out = await stoppedRun();
	const work = await Work.open( out, 'inputs' );
	expect( [ work.found, work.state.spent, existsSync( out ) ] ).toEqual( [
		'same',
		90,
		false,
	] );
	await work.deliver();
	expect( [ readdirSync( out ), existsSync( work.folder ) ] ).toEqual( [
		[ 'appeal' ],
		false,
	] );
} );

test( "another run's checkpoint is not used", async () => {
	const work = await Work.open( await stoppedRun(), 'other inputs' );
	await work.release();
	expect( [
		work.found,
		work.state.spent,
		existsSync( work.model ),
	] ).toEqual( [ 'other', 0, false ] );
} );

test( 'what a killed run left is cleared by that run alone', async () => {
	const out = await stoppedRun();
	clearWork( out, 'other inputs' );
	expect( existsSync( `${ out }.work` ) ).toBe( true );
	clearWork( out, 'inputs' );
	expect( existsSync( `${ out }.work` ) ).toBe( false );
} );

test( "a folder that is not a run's is never emptied", async () => {
	const out = join( scratchFolder(), 'model' );
	mkdirSync( `${ out }.work` );
	writeFileSync( `${ out }.work/notes.txt`, 'Mine' );
	await expect( Work.open( out, 'inputs' ) ).rejects.toThrow(
		'holds something else'
	);
	expect( readdirSync( `${ out }.work` ) ).toEqual( [ 'notes.txt' ] );
} );

test( 'half a line, left by a kill, is cut off before the journal grows again', () => {
	const file = fileOf( 'journal.jsonl', '{"post":1}\n{"po' );
	expect( readJournal( file ) ).toEqual( [ { post: 1 } ] );
	appendFileSync( file, '{"post":2}\n' );
	expect( readJournal( file ) ).toEqual( [ { post: 1 }, { post: 2 } ] );
} );

test( 'a full disk is named, before the run or during it', () => {
	expect( () => needRoom( scratchFolder(), 1e9, 'Training' ) ).toThrow(
		/Training needs .* is free/
	);
	expect(
		namingFullDisk(
			new Error( 'OSError: [Errno 28] No space left on device' )
		).code
	).toBe( 'disk_full' );
	expect(
		namingFullDisk( new Error( 'Something else' ) ).code
	).toBeUndefined();
} );

test.each( [ 6, 60, 300, 1_800, 86_400 ] )(
	'the stages share what is left of %i seconds',
	( budget ) => {
		const times = allot( budget, 2, { checker: true, posts: 200 } );
		expect(
			Object.values( times ).reduce( ( a, b ) => a + b )
		).toBeCloseTo( budget - 2 );
		expect( times.likelihood ).toBeGreaterThanOrEqual( times.checker );
		expect( times.rewards > 0 ).toBe( budget >= 300 );
	}
);

test( 'time left follows the pace of the steps, within the budget and past it', async () => {
	const work = await Work.open( join( scratchFolder(), 'model' ), 'inputs' );
	await work.release();
	vi.useFakeTimers();
	onTestFinished( () => vi.useRealTimers() );
	const events = [];
	const progress = new Progress( 1, 0, work, ( event ) =>
		events.push( event )
	);
	const stepAfter = ( seconds, step, share ) => {
		vi.advanceTimersByTime( 1000 * seconds );
		progress.step( step, share, 2 );
		return events.at( -1 ).secondsLeft;
	};
	progress.enter( 'likelihood', { likelihood: 40, report: 20 } );
	expect( stepAfter( 10, 1, 0.25 ) ).toBe( 50 );
	expect( stepAfter( 60, 2, 0.5 ) ).toBe( 2 * 60 + 20 );
	expect( stepAfter( 120, 4, 1 ) ).toBe( 20 );
	progress.close();
	const shares = events.map( ( { share } ) => share );
	expect( shares ).toEqual( shares.toSorted() );
	expect( shares.at( -1 ) ).toBeLessThan( 1 );
} );

test( 'a run whose folder is named by a link finds its checkpoint again', async () => {
	const link = join( scratchFolder(), 'house' );
	const folder = join( scratchFolder(), 'elsewhere' );
	mkdirSync( folder );
	symlinkSync( folder, link );
	await ( await Work.open( outFolderOf( link ), 'inputs' ) ).release();
	const work = await Work.open( outFolderOf( link ), 'inputs' );
	work.partFolder( 'appeal' );
	await work.deliver();
	expect( [ work.found, readdirSync( link ) ] ).toEqual( [
		'same',
		[ 'appeal' ],
	] );
} );

test( 'the current folder is refused, though it is empty', () => {
	const folder = scratchFolder();
	const cwd = vi.spyOn( process, 'cwd' ).mockReturnValue( folder );
	onTestFinished( () => cwd.mockRestore() );
	expect( () => assertFree( folder ) ).toThrow(
		/current folder.*Name a new folder/
	);
} );
