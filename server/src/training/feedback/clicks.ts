import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { plainName } from '../../archive/fields.ts';
import { headlineText } from '../../archive/markup.ts';
import { Failure, messageOf } from '../../contract/failure.ts';
import { decodeText } from '../../sources/decode.ts';
import { clickContests, type Arm } from './contests.ts';

const NAMES = {
	test: 'test testid experiment experimentid clickabilitytestid postid 测试 測試 实验 實驗',
	headline: 'headline title 标题 標題',
	impressions: 'impressions views shown 展示 展示量 曝光 曝光量 曝光數',
	clicks: 'clicks 点击 点击量 点击数 點擊 點擊數',
	image: 'image imageid eyecatcherid',
};
type Column = keyof typeof NAMES;
const REQUIRED: Column[] = [ 'test', 'headline', 'impressions', 'clicks' ];
const DELIMITERS = [ ',', ';', '\t', '|' ];
const MOST_LINES_ABOVE = 50;

// A count is whole, so a mark before three digits groups thousands, and one before one or two zeros is decimal.
const COUNT =
	/^(\d+|\d{1,3}(?:[,.'’\s]\d{3})+|\d\d?(?:,\d\d)+,\d{3})(?:[.,]00?)?$/;

function refuse( cause: string ): never {
	throw new Failure(
		'invalid_input',
		`The click tests cannot be read. ${ cause }`
	);
}

function rowsOf( text: string, delimiter: string ): string[][] {
	return parse( text, {
		delimiter,
		record_delimiter: [ '\r\n', '\n', '\r' ],
		ltrim: true,
		relax_quotes: true,
		relax_column_count: true,
	} ).map( ( row ) => row.map( ( cell ) => cell.trim() ) );
}

function placeOf( column: Column, header: string[] ): number {
	const given = header.map( plainName );
	return (
		NAMES[ column ]
			.split( ' ' )
			.map( ( name ) => given.indexOf( name ) )
			.find( ( at ) => at >= 0 ) ?? -1
	);
}

function isHeader( cells: string[] ): boolean {
	return REQUIRED.every( ( column ) => placeOf( column, cells ) >= 0 );
}

function tableOf( text: string ): string[][] {
	const top = text.split( /\r\n?|\n/, MOST_LINES_ABOVE );
	const delimiter =
		DELIMITERS.find( ( one ) =>
			top.some( ( line ) => isHeader( line.split( one ) ) )
		) ??
		refuse(
			'No row names the columns "test", "headline", "impressions" and "clicks".'
		);
	try {
		return rowsOf( text, delimiter );
	} catch ( error ) {
		return refuse( `${ messageOf( error ) }.` );
	}
}

function armOf( cells: string[], header: string[], row: number ): Arm {
	const cell = ( column: Column ): string =>
		cells[ placeOf( column, header ) ] ?? '';
	const count = ( column: Column ): number => {
		const digits =
			COUNT.exec(
				cell( column ).normalize( 'NFKC' ).replace( /^['+]/, '' )
			)?.[ 1 ] ??
			refuse(
				`Row ${ row } has "${ cell(
					column
				) }" for ${ column }. Give a whole number.`
			);
		return Number( digits.replace( /\D/g, '' ) );
	};
	if ( cells.slice( header.length ).some( Boolean ) ) {
		refuse(
			`Row ${ row } has more cells than the header. Put quotation marks around the headline.`
		);
	}
	const empty = REQUIRED.find( ( column ) => ! cell( column ) );
	if ( empty ) {
		refuse( `Row ${ row } has nothing for ${ empty }.` );
	}
	const [ impressions, clicks ] = [
		count( 'impressions' ),
		count( 'clicks' ),
	];
	if ( clicks > impressions ) {
		refuse( `Row ${ row } has more clicks than impressions.` );
	}
	return {
		test: cell( 'test' ),
		image: cell( 'image' ),
		headline: headlineText( cell( 'headline' ) ),
		impressions,
		clicks,
	};
}

/** A row for each headline of each test. A wrong count would teach the opposite, so any bad row refuses the file. */
export async function readClicks( file: string ): Promise< Arm[] > {
	const rows = tableOf( decodeText( await readFile( file ) ) );
	const top = rows.findIndex( isHeader );
	const arms = rows.flatMap( ( cells, i ) =>
		i > top && cells.some( Boolean ) && ! isHeader( cells )
			? armOf( cells, rows[ top ] ?? [], i + 1 )
			: []
	);
	if ( clickContests( arms ).length === 0 ) {
		refuse(
			'No test has two headlines and a click. Give rivals the same "test".'
		);
	}
	return arms;
}
