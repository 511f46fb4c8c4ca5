import { InvalidArgumentError, type Command } from 'commander';
import type { Finding } from '../../doctor/finding.ts';
import { EXIT } from '../batch.ts';
import { print } from '../print.ts';
import { printable } from '../report.ts';

const STATUS_WIDTH = 9;

function serverAddress( text: string ): string {
	const url = URL.canParse( text ) ? new URL( text ) : undefined;
	if (
		! url ||
		! /^https?:$/.test( url.protocol ) ||
		url.href !== url.origin + url.pathname
	) {
		throw new InvalidArgumentError(
			'Give the address as WordPress has it, such as http://127.0.0.1:8787.'
		);
	}
	return url.href.replace( /\/+$/, '' );
}

function inWords( finding: Finding ): string {
	const remedy = finding.status !== 'ok' && finding.remedy;
	const lines = [
		...`${ finding.subject }: ${ finding.detail }`.split( '\n' ),
		...( remedy ? [ remedy ] : [] ),
	];
	return (
		finding.status.padEnd( STATUS_WIDTH ) +
		lines.map( printable ).join( `\n${ ' '.repeat( STATUS_WIDTH ) }` )
	);
}

export function register( program: Command ): void {
	program
		.command( 'doctor' )
		.description( 'check this set-up, and explain what is wrong with it' )
		.option(
			'--url <address>',
			'a running server to try as well',
			serverAddress
		)
		.option( '--json', 'print one JSON line for each finding' )
		.action( async ( { url, json }: { url?: string; json?: boolean } ) => {
			const { examine } = await import( '../../doctor/examine.ts' );
			const counts = { ok: 0, warning: 0, problem: 0 };
			for await ( const finding of examine( url ) ) {
				counts[ finding.status ]++;
				await print(
					json ? JSON.stringify( finding ) : inWords( finding )
				);
			}
			console.error(
				`\nProblems: ${ counts.problem }. Warnings: ${ counts.warning }.`
			);
			process.exitCode = counts.problem ? EXIT.findings : EXIT.clean;
		} );
}
