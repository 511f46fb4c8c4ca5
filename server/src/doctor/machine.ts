import { totalmem } from 'node:os';
import { ok, problem, warning, type Finding } from './finding.ts';

const OLDEST_NODE = '20.19';
const LEAST_GIGABYTES = 3;

export function examineNode( version = process.versions.node ): Finding {
	return version.localeCompare( OLDEST_NODE, 'en', { numeric: true } ) < 0
		? problem(
				'Node',
				`${ version } is too old.`,
				`Install Node ${ OLDEST_NODE } or later.`
		  )
		: ok(
				'Node',
				`${ version } on ${ process.platform } ${ process.arch }.`
		  );
}

/** A container's or a service's own limit counts, where there is one. */
export function examineMemory(
	bytes = Math.min( totalmem(), process.constrainedMemory() || Infinity )
): Finding {
	const detail = `${ ( bytes / 1e9 ).toFixed( 1 ) } GB.`;
	return bytes / 1e9 < LEAST_GIGABYTES
		? warning(
				'Memory',
				`${ detail } The system may kill a model’s worker.`,
				`Give the server ${ LEAST_GIGABYTES } GB or more.`
		  )
		: ok( 'Memory', detail );
}
