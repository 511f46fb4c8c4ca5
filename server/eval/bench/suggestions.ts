import { suggest } from '../../src/headlines/suggest.ts';
import type { Part } from './bench.ts';
import { startChatModel } from './chat-model.ts';
import { SUGGESTIONS, checkOn, suggestOn } from './client.ts';
import { engineWith, generatorIn, judgeIn, proofreaderIn } from './pytorch.ts';
import {
	asLong,
	faster,
	timedAlone,
	type Paired,
	type Timed,
} from './timing.ts';

const ROUNDS = 6;

type Way = 'ours' | 'pytorch' | 'llama';

function firstBesideAll( runs: Timed< number[] >[] ): Paired {
	return {
		ours: runs.map( ( { ms, result } ) => result[ 0 ] ?? ms ),
		beside: runs.map( ( { ms } ) => ms ),
	};
}

export const benchSuggestions: Part = async ( {
	server,
	fresh,
	python,
	signal,
} ) => {
	const chatModel = await startChatModel( signal );
	const engine = engineWith( {
		read: judgeIn( await python(), 'tuned' ),
		generate: generatorIn( await python() ),
		proofread: proofreaderIn( await python() ),
	} );
	const rounds = [];
	for ( let count = 0; count <= ROUNDS; count++ ) {
		const { body } = fresh();
		rounds.push( {
			ours: await timedAlone( () => suggestOn( server, body ) ),
			pytorch: await timedAlone(
				async () =>
					( await suggest( { body, count: SUGGESTIONS }, engine ) )
						.suggestions
			),
			llama: await timedAlone( () => chatModel( body ) ),
		} );
	}
	const afterChecks = [];
	while ( afterChecks.length < ROUNDS ) {
		const article = fresh();
		await checkOn( server, article );
		afterChecks.push(
			await timedAlone( () => suggestOn( server, article.body ) )
		);
	}
	// The first round warms up.
	const counted = rounds.slice( 1 );
	const times = ( way: Way ): number[] =>
		counted.map( ( round ) => round[ way ].ms );
	const given = ( way: Way ): number =>
		counted.reduce( ( sum, round ) => sum + round[ way ].result.length, 0 );
	const ours = times( 'ours' );
	return [
		faster(
			'Five suggestions, beside tuned PyTorch',
			{ ours, beside: times( 'pytorch' ) },
			2.5
		),
		faster(
			'Five suggestions, beside five unchecked from llama.cpp',
			{ ours, beside: times( 'llama' ) },
			2
		),
		asLong(
			'The first suggestion, beside all five',
			firstBesideAll( counted.map( ( round ) => round.ours ) ),
			1 / 3
		),
		asLong(
			'The same, once the draft’s own title has been checked',
			firstBesideAll( afterChecks )
		),
		{
			work: `Headlines given, of ${ ROUNDS * SUGGESTIONS } asked for`,
			ours: `${ given( 'ours' ) }`,
			beside: `PyTorch ${ given( 'pytorch' ) }, llama.cpp ${ given(
				'llama'
			) }`,
		},
	];
};
