import { stringify } from 'csv-stringify/sync';
import type { Finding } from './outcome.ts';
import type { ReportFormat } from './report-file.ts';

const HEADER =
	'id month section headline url verdict kind text explanation fix evidence note';

/** Where the list separator is a semicolon, Excel ignores our quotes and starts a cell after each semicolon and line break. */
const FORMULA_START = /(?:^|(?<=[;\t\r\n]))(?=[\p{Z}\p{C}"]*[=+\-@＝＋－＠])/gu;

function lines( rows: ( string | undefined )[][] ): string {
	return stringify(
		rows.map( ( row ) =>
			row.map( ( cell ) => cell?.trim().replace( FORMULA_START, "'" ) )
		),
		{ quoted: true, record_delimiter: 'windows' }
	);
}

/** A row for each finding, and one for a post without any, so that a pivot table can give rates. */
export const csvReport: ReportFormat = {
	// Excel takes a file without the mark for Windows-1252.
	head: () => `\ufeff${ lines( [ HEADER.split( ' ' ) ] ) }`,
	rows( outcome ) {
		const findings: Partial< Finding >[] = outcome.findings.length
			? outcome.findings
			: [ {} ];
		return lines(
			findings.map( ( finding ) => [
				outcome.name,
				outcome.month,
				outcome.sections.join( ' | ' ),
				outcome.headline,
				outcome.url,
				outcome.verdict,
				finding.kind,
				finding.text,
				finding.explanation,
				finding.fix,
				finding.evidence,
				outcome.note,
			] )
		);
	},
	foot: '',
};
