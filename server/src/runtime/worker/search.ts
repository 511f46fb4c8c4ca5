/** Advances every live draft by one token. */
export type Step = ( rows: Row[] ) => Promise< Float32Array[] >;

export interface Row {
	token: number;
	/** The row of the last step that it continues. */
	parent: number;
	/** The index of its group. */
	group: number;
}

export interface Group {
	/** The tokens that its drafts must start with. */
	opening: number[];
	/** Tokens of which each draft must take one. */
	wanted?: number[];
	beams: number;
}

export interface Search {
	start: number;
	end: number;
	groups: Group[];
	maxTokens: number;
	/** A fixed cost for each token of the vocabulary; infinity forbids it. */
	costs: Float32Array;
}

export interface Path {
	tokens: number[];
	/** The sum over its tokens and its end. */
	logProbability: number;
	/** The terms of that sum. */
	steps: number[];
}

interface Beam extends Path, Row {
	/** The log-probability, less the costs. */
	score: number;
}

// What a draft gains, in log-probability, for the first wanted token that it takes.
const PULL = 2.5;

/** The tokens that would make the draft say three in a row for a second time. */
function repeats( tokens: number[] ): number[] {
	const [ a, b ] = tokens.slice( -2 );
	return tokens.filter(
		( _, i ) => i >= 2 && tokens[ i - 2 ] === a && tokens[ i - 1 ] === b
	);
}

/** The costs that differ from the fixed ones, for a draft that has come this far. */
function exceptionsAfter(
	tokens: number[],
	wanted: number[],
	end: number
): Map< number, number > {
	const costs = new Map< number, number >();
	if ( wanted.length && ! wanted.some( ( one ) => tokens.includes( one ) ) ) {
		wanted.forEach( ( token ) => costs.set( token, -PULL ) );
		costs.set( end, Infinity );
	}
	repeats( tokens ).forEach( ( token ) => costs.set( token, Infinity ) );
	return costs;
}

function bestTokens(
	scores: Float32Array,
	fixed: Float32Array,
	exceptions: Map< number, number >,
	count: number
): number[] {
	const best: { token: number; worth: number }[] = [];
	/** Returns the worth that the next token has to beat. */
	const take = ( token: number, worth: number ): number => {
		if ( worth > -Infinity ) {
			best.push( { token, worth } );
			best.sort( ( a, b ) => b.worth - a.worth ).splice( count );
		}
		return best[ count - 1 ]?.worth ?? -Infinity;
	};
	let least = -Infinity;
	for ( const [ token, cost ] of exceptions ) {
		least = take( token, scores[ token ]! - cost );
	}
	for ( let token = 0; token < scores.length; token++ ) {
		const worth = scores[ token ]! - fixed[ token ]!;
		if ( worth > least && ! exceptions.has( token ) ) {
			least = take( token, worth );
		}
	}
	return best.map( ( { token } ) => token );
}

/**
 * Beam search for several groups in one batch. It returns each group's finished drafts:
 * one that is still going at `maxTokens` would be a headline cut off.
 */
export async function search( step: Step, job: Search ): Promise< Path[][] > {
	const finished = job.groups.map( (): Path[] => [] );
	let live = job.groups.map(
		( _, group ): Beam => ( {
			token: job.start,
			parent: 0,
			group,
			tokens: [],
			logProbability: 0,
			steps: [],
			score: 0,
		} )
	);
	for ( let length = 0; length < job.maxTokens && live.length; length++ ) {
		const rows = await step( live );
		const grown = live.flatMap( ( beam, parent ) => {
			const { opening, wanted = [], beams } = job.groups[ beam.group ]!;
			const scores = rows[ parent ]!;
			const exceptions = exceptionsAfter( beam.tokens, wanted, job.end );
			const tokens =
				length < opening.length
					? [ opening[ length ]! ]
					: bestTokens( scores, job.costs, exceptions, beams );
			return tokens.map(
				( token ): Beam => ( {
					token,
					parent,
					group: beam.group,
					tokens: [ ...beam.tokens, token ],
					logProbability: beam.logProbability + scores[ token ]!,
					steps: [ ...beam.steps, scores[ token ]! ],
					score:
						beam.score +
						scores[ token ]! -
						( exceptions.get( token ) ?? job.costs[ token ]! ),
				} )
			);
		} );
		const kept = job.groups.flatMap( ( { beams }, group ) =>
			grown
				.filter( ( beam ) => beam.group === group )
				.sort( ( a, b ) => b.score - a.score )
				.slice( 0, beams - finished[ group ]!.length )
		);
		for ( const { token, group, tokens, logProbability, steps } of kept ) {
			if ( token === job.end ) {
				finished[ group ]!.push( {
					tokens: tokens.slice( 0, -1 ),
					logProbability,
					steps,
				} );
			}
		}
		live = kept.filter( ( { token } ) => token !== job.end );
	}
	return finished;
}
