import {
	dropReason,
	type DataSummary,
	type DropReason,
} from '../../contract/house.ts';

const EXAMPLES = 3;

type Dropped = DataSummary[ 'dropped' ][ number ];

/** Counts what was left out, and keeps the first few of each kind to show. */
export class Drops {
	#byReason = new Map< DropReason, Dropped >();

	add( reason: DropReason, example: Dropped[ 'examples' ][ number ] ): void {
		const dropped = this.#byReason.get( reason ) ?? {
			reason,
			count: 0,
			examples: [],
		};
		this.#byReason.set( reason, dropped );
		if ( dropped.count++ < EXAMPLES ) {
			dropped.examples.push( example );
		}
	}

	list(): Dropped[] {
		return dropReason.options.flatMap(
			( reason ) => this.#byReason.get( reason ) ?? []
		);
	}
}
