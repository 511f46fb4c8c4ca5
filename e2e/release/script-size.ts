import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const MOST_KILOBYTES = 60;

/** Gzipped. Over the budget is an error. */
export function editorKilobytes( script: string ): number {
	const kilobytes = gzipSync( readFileSync( script ) ).length / 1000;
	if ( kilobytes >= MOST_KILOBYTES ) {
		throw new Error(
			`The editor’s script weighs ${ kilobytes.toFixed(
				1
			) } kB gzipped. Keep it under ${ MOST_KILOBYTES } kB.`
		);
	}
	return kilobytes;
}
