import type { Device } from '../contract/health.ts';
import { PROVIDER_NAMES } from '../runtime/device.ts';
import type { OnProgress } from '../runtime/stored-model.ts';

const BAR = 24;

/** A bar on a terminal, and a line at each tenth in a log. Always on standard error. */
export function downloadProgress(): OnProgress {
	const { stderr } = process;
	let shown = '';
	return ( name, bytes, total ) => {
		const share = bytes / total;
		const step = `${ name } ${ Math.floor(
			share * ( stderr.isTTY ? 100 : 10 )
		) }`;
		if ( step === shown ) {
			return;
		}
		shown = step;
		const bar = '█'.repeat( Math.floor( share * BAR ) ).padEnd( BAR, '░' );
		const percent = String( Math.floor( share * 100 ) ).padStart( 3 );
		const line = `Downloading ${ name.padEnd(
			14
		) } ${ bar } ${ percent }% of ${ Math.ceil( total / 1e6 ) } MB`;
		stderr.write(
			stderr.isTTY
				? `\r${ line }${ share === 1 ? '\n' : '' }`
				: `${ line }\n`
		);
	};
}

export function announceDevice( { provider, reason }: Device ): void {
	console.error(
		`Models run on: ${ PROVIDER_NAMES[ provider ] }. ${ reason }`
	);
}
