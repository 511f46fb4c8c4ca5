/** Advances every live draft by one token. `parents` names the row of the last step that each continues. */
export type Step = (
	tokens: number[],
	parents: number[]
) => Promise< Float32Array[] >;

export interface Search {
	start: number;
	end: number;
	/** One draft for each. */
	openings: number[][];
	maxTokens: number;
	/** A fixed cost for each token of the vocabulary; infinity forbids it. */
	costs: Float32Array;
	variety: number;
}

export interface Path {
	tokens: number[];
	finished: boolean;
	/** The sum over its tokens and its end. */
	logProbability: number;
}

function bestToken( scores: Float32Array, costs: Float32Array ): number {
	let best = 0;
	let bestScore = -Infinity;
	for ( let token = 0; token < scores.length; token++ ) {
		const score = scores[ token ]! - costs[ token ]!;
		if ( score > bestScore ) {
			best = token;
			bestScore = score;
		}
	}
	return best;
}

/** The tokens that would make the draft say three in a row for a second time. */
function repeats( tokens: number[] ): number[] {
	const [ a, b ] = tokens.slice( -2 );
	return tokens.filter(
		( _, i ) => i >= 2 && tokens[ i - 2 ] === a && tokens[ i - 1 ] === b
	);
}

/**
 * Diverse beam search with one beam a group: all drafts run in one batch, each takes its best
 * token, and a draft that has so far matched an earlier one pays for matching it again.
 */
export async function search( step: Step, job: Search ): Promise< Path[] > {
	const paths = job.openings.map( ( opening ) => ( {
		opening,
		tokens: [] as number[],
		finished: false,
		logProbability: 0,
	} ) );
	let live = paths;
	let parents = paths.map( () => 0 );

	for ( let length = 0; length < job.maxTokens && live.length; length++ ) {
		const rows = await step(
			live.map( ( { tokens } ) => tokens.at( -1 ) ?? job.start ),
			parents
		);
		const histories = live.map( ( { tokens } ) => tokens.join() );
		const taken: number[] = [];
		live.forEach( ( path, row ) => {
			const costs = job.costs.slice();
			taken.forEach( ( token, earlier ) => {
				if ( histories[ earlier ] === histories[ row ] ) {
					costs[ token ]! += job.variety;
				}
			} );
			for ( const token of repeats( path.tokens ) ) {
				costs[ token ] = Infinity;
			}
			const token =
				path.opening[ length ] ?? bestToken( rows[ row ]!, costs );
			taken.push( token );
			path.logProbability += rows[ row ]![ token ]!;
			if ( token === job.end ) {
				path.finished = true;
			} else {
				path.tokens.push( token );
			}
		} );
		parents = live.flatMap( ( path, row ) => ( path.finished ? [] : row ) );
		live = live.filter( ( path ) => ! path.finished );
	}
	return paths;
}
