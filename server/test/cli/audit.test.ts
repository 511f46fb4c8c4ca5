import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import { parse as parseHtml } from 'node-html-parser';
import { expect, test } from 'vitest';
import { csvReport } from '../../src/cli/audit/csv-report.ts';
import { findingsOf } from '../../src/cli/audit/outcome.ts';
import { reportCheck } from '../../src/cli/report.ts';
import { FERRY } from '../fixtures/articles.ts';
import { jsonLines, runCli } from '../fixtures/cli.ts';
import { scratchFolder } from '../fixtures/scratch.ts';
import { wxr } from '../fixtures/wxr.ts';

const RIGHT = 'Ferry to stop after 62 years';
const WRONG = 'Ferry to stop after 26 years';
const MARKUP = '<img src=x onerror=alert()>';

const audit = ( args, input ) =>
	runCli( [ 'audit', '--only', 'numbers', ...args ], { input } );

const POSTS = jsonLines(
	{ id: 1, title: RIGHT, content: FERRY, date: '2024-03-05', section: 'Sea' },
	{
		id: '@two',
		title: ` =${ WRONG } ${ MARKUP }`,
		content: FERRY,
		date: '2024-04-05',
		categories: [ 'Sea', MARKUP ],
		url: 'javascript:alert()',
	},
	{ id: 3, title: WRONG, content: FERRY, date: '01/02/2024' }
);

async function reportAs( name ) {
	const folder = scratchFolder();
	const run = await audit( [ '-', '--report', join( folder, name ) ], POSTS );
	expect( readdirSync( folder ) ).toEqual( [ name ] );
	return { ...run, report: readFileSync( join( folder, name ), 'utf8' ) };
}

test( 'an export gets a check for each post, and an error for a bad one', async () => {
	const content = `<p>${ FERRY.replaceAll( '\n\n', '</p><p>' ) }</p>`;
	const { lines, status, stderr } = await audit(
		[ '--json', '-' ],
		wxr(
			{ id: 4, title: WRONG, content },
			{ id: 5, title: RIGHT, content: '' },
			{ id: 6, title: 'Logo', content: '', type: 'attachment' },
			{ id: 7, title: RIGHT, content }
		)
	);
	expect( lines() ).toMatchObject( [
		{
			id: '4',
			verdict: 'flagged',
			numbers: [ { fix: '62' } ],
			body: FERRY,
		},
		{ id: '5', error: { code: 'invalid_input' } },
		{ id: '7', verdict: 'supported' },
	] );
	expect( stderr ).toBe( 'Left out: 1 of type attachment.\n' );
	expect( status ).toBe( 2 );
} );

test( 'a clean archive exits with 0, and each line is the one that check prints', async () => {
	const input = jsonLines( { id: 1, headline: RIGHT, body: FERRY } );
	const flags = [ '--json', '--strictness', 'strict', '-' ];
	const checked = await runCli( [ 'check', '--only', 'numbers', ...flags ], {
		input,
	} );
	expect( checked.status ).toBe( 0 );
	expect( await audit( flags, input ) ).toMatchObject( {
		status: 0,
		stdout: checked.stdout,
	} );
} );

test( 'the HTML report counts by month and section, and markup stays text', async () => {
	const { report, status, stdout, stderr } = await reportAs( 'audit.html' );
	const page = parseHtml( report );
	const [ months, sections, posts ] = page
		.querySelectorAll( 'tbody' )
		.map( ( body ) =>
			body
				.querySelectorAll( 'tr' )
				.map( ( row ) => row.children.map( ( cell ) => cell.text ) )
		);
	const counts = ( rows ) => rows.map( ( cells ) => cells.slice( 0, 3 ) );
	expect( counts( months ) ).toEqual( [
		[ '2024-03', '0', '1' ],
		[ '2024-04', '1', '1' ],
		[ 'No date', '1', '1' ],
	] );
	expect( counts( sections ) ).toEqual( [
		[ MARKUP, '1', '1' ],
		[ 'No section', '1', '1' ],
		[ 'Sea', '1', '2' ],
	] );
	expect( posts.map( ( cells ) => cells[ 3 ] ) ).toEqual( [
		`=${ WRONG } ${ MARKUP }`,
		WRONG,
	] );
	expect( page.querySelectorAll( 'img, a' ) ).toEqual( [] );
	expect( stdout ).toContain( 'Posts: 3. Supported: 1. Flagged: 2.' );
	expect( report + stdout ).not.toContain( 'Wording' );
	expect( stderr ).toMatch( /Line 3 has "01\/02\/2024".*--date-order/ );
	expect( status ).toBe( 1 );
} );

test( 'the CSV report has a row for each finding, and no live formula', async () => {
	const { report } = await reportAs( 'audit.csv' );
	expect( parseCsv( report, { bom: true, columns: true } ) ).toMatchObject( [
		{ id: '1', month: '2024-03', section: 'Sea', verdict: 'supported' },
		{ id: "'@two", headline: `'=${ WRONG } ${ MARKUP }`, fix: '62' },
		{ id: '3', month: '', kind: 'number', text: '26' },
	] );
} );

test( 'no formula starts after a semicolon or a line break either', () => {
	const outcome = { headline: 'A; =1\n"@b', sections: [], findings: [] };
	expect( parseCsv( csvReport.rows( outcome ) )[ 0 ][ 3 ] ).toBe(
		"A;' =1\n'\"@b"
	);
} );

test( 'the numbers of an excerpt and a subheading are findings, and leave the verdict alone', async () => {
	const { stdout, status } = await audit(
		[ '-' ],
		jsonLines( {
			title: RIGHT,
			excerpt: 'All 32 crew members will be offered work.',
			content: `<h2>Stopping after 26 years</h2><p>${ FERRY }</p>`,
		} )
	);
	expect( stdout ).toMatch( /✗ 32, in the excerpt[^]*✗ 26, in the body/ );
	expect( stdout ).toMatch( /1 +0 +0 +1 +1 +No date/ );
	expect( status ).toBe( 0 );
} );

test( 'a report overwrites neither the archive nor, after a failure, an older report', async () => {
	const file = join( scratchFolder(), 'posts.csv' );
	writeFileSync( file, 'kept' );
	const same = await audit( [ file, '--report', file ] );
	expect( same.stderr ).toContain( 'would overwrite' );
	const failed = await audit( [ '-', '--report', file ], 'no,header\n' );
	expect( failed.status ).toBe( 2 );
	expect( readFileSync( file, 'utf8' ) ).toBe( 'kept' );
} );

test( 'the reasons against a wording are reported with their fixes', () => {
	const body = 'It may close.';
	const evidence = [ { start: 0, end: 13 } ];
	const reason = { text: 'will', explanation: 'It says “may”.', fix: 'may' };
	const check = {
		headline: 'It will close',
		verdict: 'flagged',
		numbers: [],
		payoff: null,
		faithfulness: {
			score: 0.1,
			supported: false,
			evidence,
			reasons: [ { ...reason, evidence } ],
		},
	};
	expect( reportCheck( check, body ) ).toContain(
		'✗ will: It says “may”. Use may.\n      “It may close.”'
	);
	expect( findingsOf( check, body ) ).toMatchObject( [
		{ kind: 'wording', ...reason, evidence: body },
		{ kind: 'teaser' },
	] );
} );
