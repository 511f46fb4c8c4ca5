import { check } from '../../src/check/check.ts';
import type { Check } from '../../src/contract/check.ts';
import type { Published } from '../samples.ts';
import { editedAtTheEnd, tenTimesAsLong } from './articles.ts';
import type { Part } from './bench.ts';
import { checkOn, completed } from './client.ts';
import { engineWith, judgeIn } from './pytorch.ts';
import { asLong, faster, timedAlone, type Timed } from './timing.ts';

const ROUNDS = 9;
// Rounding to 8 bits moves a score by less. A baseline that is further off is not doing the same work.
const SCORE_TOLERANCE = 0.1;

type Way = 'ours' | 'again' | 'transformers' | 'tuned' | 'long';

export const benchChecks: Part = async ( { server, fresh, python } ) => {
	const inPyTorch = async (
		way: 'transformers' | 'tuned'
	): Promise< ( article: Published ) => Promise< Check > > => {
		const engine = engineWith( { read: judgeIn( await python(), way ) } );
		return async ( article ) => completed( await check( article, engine ) );
	};
	const [ transformers, tuned ] = [
		await inPyTorch( 'transformers' ),
		await inPyTorch( 'tuned' ),
	];
	const rounds: Record< Way, Timed< Check > >[] = [];
	for ( let count = 0; count <= ROUNDS; count++ ) {
		const article = fresh();
		const long = tenTimesAsLong( article );
		const round = {
			ours: await timedAlone( () => checkOn( server, article ) ),
			again: await timedAlone( () =>
				checkOn( server, editedAtTheEnd( article ) )
			),
			transformers: await timedAlone( () => transformers( article ) ),
			tuned: await timedAlone( () => tuned( article ) ),
			long: await timedAlone( () => checkOn( server, long ) ),
		};
		const scores = [ round.ours, round.transformers, round.tuned ].map(
			( { result } ) => result.faithfulness!.score
		);
		if ( Math.max( ...scores ) - Math.min( ...scores ) > SCORE_TOLERANCE ) {
			throw new Error(
				`The baselines do not agree with the server: the scores are ${ scores.join(
					', '
				) }.`
			);
		}
		rounds.push( round );
	}
	// The first round warms up.
	const times = ( way: Way ): number[] =>
		rounds.slice( 1 ).map( ( round ) => round[ way ].ms );
	const ours = times( 'ours' );
	return [
		faster(
			'Full check, beside transformers',
			{ ours, beside: times( 'transformers' ) },
			2
		),
		faster( 'Full check, beside tuned PyTorch', {
			ours,
			beside: times( 'tuned' ),
		} ),
		faster(
			'Check after an edit, beside the first',
			{ ours: times( 'again' ), beside: ours },
			10
		),
		asLong(
			'Article ten times as long, beside the usual',
			{ ours: times( 'long' ), beside: ours },
			3
		),
	];
};
