import escape from 'escape-html';
import type { Finding, Outcome } from './outcome.ts';
import type { ReportFormat } from './report-file.ts';
import { findingCount, type Breakdown, type Columns } from './tally.ts';

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #1d2327; max-width: 70rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; width: 100% }
th, td { border-bottom: 1px solid #dcdcde; padding: .4rem .6rem; text-align: left; vertical-align: top; overflow-wrap: break-word }
tbody th { font-weight: 400 }
td p { margin: 0 0 .3rem }
blockquote { margin: 0 0 .6rem; padding-left: .6rem; border-left: 3px solid #c3c4c7; color: #50575e }
.count { text-align: right; font-variant-numeric: tabular-nums; width: 6rem }
.chart { width: 30%; white-space: nowrap }
.bar { display: inline-block; height: .8em; margin-right: .4em; background: #2271b1; print-color-adjust: exact }
.month { white-space: nowrap }`;

const VERDICTS = {
	supported: 'Headline supported',
	flagged: 'Flagged',
	unchecked: 'Not checked',
	error: 'Error',
};

function table( { by, rows }: Breakdown, columns: Columns ): string {
	const most = rows.reduce(
		( top, [ , counts ] ) => Math.max( top, findingCount( counts ) ),
		1
	);
	const body = rows.map( ( [ name, counts ] ) => {
		const findings = findingCount( counts );
		const width = ( ( 85 * findings ) / most ).toFixed( 1 );
		const cells = columns.map(
			( [ column ] ) => `<td class="count">${ counts[ column ] }</td>`
		);
		return `<tr><th scope="row">${ escape( name ) }</th>
<td class="chart"><span class="bar" style="width: ${ width }%"></span>${ findings }</td>${ cells.join(
			''
		) }</tr>`;
	} );
	const labels = columns.map(
		( [ , label ] ) => `<th scope="col" class="count">${ label }</th>`
	);
	return `<h2>Findings by ${ by.toLowerCase() }</h2>
<table><thead><tr><th scope="col">${ by }</th><th scope="col">Findings</th>${ labels.join(
		''
	) }</tr></thead>
<tbody>${ body.join( '\n' ) }</tbody></table>`;
}

function findingHtml( { text, explanation, fix, evidence }: Finding ): string {
	return [
		'<p>',
		text && `<strong>${ escape( text ) }</strong>: `,
		escape( explanation ),
		fix && ` Use ${ escape( fix ) }.`,
		'</p>',
		evidence && `<blockquote>${ escape( evidence ) }</blockquote>`,
	].join( '' );
}

function headlineHtml( { headline, url }: Outcome ): string {
	return /^https?:\/\//i.test( url )
		? `<a href="${ escape( url ) }" rel="noreferrer">${ escape(
				headline
		  ) }</a>`
		: escape( headline );
}

/** One file that runs no script and fetches nothing. */
export const htmlReport: ReportFormat = {
	head: ( tally, scope ) => `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>Headline audit</title><style>${ STYLE }</style></head><body>
<h1>Headline audit</h1>
<p>${ escape( scope ) }</p>
<p>${ tally.headline() }</p>
${ tally
	.breakdowns()
	.map( ( each ) => table( each, tally.columns ) )
	.join( '\n' ) }
<p>A post counts in each of its sections.</p>
<h2>Posts to look at</h2>
<table><thead><tr>${ [
		'ID',
		'Month',
		'Section',
		'Headline',
		'Verdict',
		'Findings',
	]
		.map( ( label ) => `<th scope="col">${ label }</th>` )
		.join( '' ) }</tr></thead><tbody>
`,
	rows( outcome ) {
		const { name, month, sections, verdict, findings, note } = outcome;
		return verdict === 'supported' && ! findings.length
			? ''
			: `<tr><td>${ escape( name ) }</td><td class="month">${ month }</td>
<td>${ escape( sections.join( ', ' ) ) }</td><td>${ headlineHtml(
					outcome
			  ) }</td>
<td>${ VERDICTS[ verdict ] }</td><td>${ findings
					.map( findingHtml )
					.join( '' ) }${ escape( note ?? '' ) }</td></tr>\n`;
	},
	foot: '</tbody></table></body></html>\n',
};
