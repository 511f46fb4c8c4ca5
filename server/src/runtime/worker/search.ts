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

function costsAfter(
	tokens: number[],
	wanted: number[],
	{ costs: fixed, end }: Search
): Float32Array {
	const costs = fixed.slice();
	if ( wanted.length && ! wanted.some( ( one ) => tokens.includes( one ) ) ) {
		wanted.forEach( ( token ) => ( costs[ token ] = -PULL ) );
		costs[ end ] = Infinity;
	}
	repeats( tokens ).forEach( ( token ) => ( costs[ token ] = Infinity ) );
	return costs;
}

function bestTokens(
	scores: Float32Array,
	costs: Float32Array,
	count: number
): number[] {
	const worth = ( token: number ): number =>
		scores[ token ]! - costs[ token ]!;
	let best: number[] = [];
	let least = -Infinity;
	for ( let token = 0; token < scores.length; token++ ) {
		if ( worth( token ) > least ) {
			best = [ ...best, token ]
				.sort( ( a, b ) => worth( b ) - worth( a ) )
				.slice( 0, count );
			least = best.length < count ? least : worth( best.at( -1 )! );
		}
	}
	return best;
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
			score: 0,
		} )
	);
	for ( let length = 0; length < job.maxTokens && live.length; length++ ) {
		const rows = await step( live );
		const grown = live.flatMap( ( beam, parent ) => {
			const { opening, wanted = [], beams } = job.groups[ beam.group ]!;
			const scores = rows[ parent ]!;
			const costs = costsAfter( beam.tokens, wanted, job );
			const tokens =
				length < opening.length
					? [ opening[ length ]! ]
					: bestTokens( scores, costs, beams );
			return tokens.map(
				( token ): Beam => ( {
					token,
					parent,
					group: beam.group,
					tokens: [ ...beam.tokens, token ],
					logProbability: beam.logProbability + scores[ token ]!,
					score: beam.score + scores[ token ]! - costs[ token ]!,
				} )
			);
		} );
		const kept = job.groups.flatMap( ( { beams }, group ) =>
			grown
				.filter( ( beam ) => beam.group === group )
				.sort( ( a, b ) => b.score - a.score )
				.slice( 0, beams - finished[ group ]!.length )
		);
		for ( const { token, group, tokens, logProbability } of kept ) {
			if ( token === job.end ) {
				finished[ group ]!.push( {
					tokens: tokens.slice( 0, -1 ),
					logProbability,
				} );
			}
		}
		live = kept.filter( ( { token } ) => token !== job.end );
	}
	return finished;
}
