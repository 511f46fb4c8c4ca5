import { suggest } from '../../src/headlines/suggest.ts';
import type { Part } from './bench.ts';
import { startChatModel } from './chat-model.ts';
import { SUGGESTIONS, suggestOn } from './client.ts';
import { engineWith, generatorIn, judgeIn } from './pytorch.ts';
import { asLong, faster, timedAlone, type Timed } from './timing.ts';

const ROUNDS = 6;

type Way = 'ours' | 'pytorch' | 'llama';

export const benchSuggestions: Part = async ( { server, fresh, python, signal } ) => {
	const chatModel = await startChatModel( signal );
	const engine = engineWith( {
		read: judgeIn( await python(), 'tuned' ),
		generate: generatorIn( await python() ),
	} );
	const rounds: Record< Way, Timed< unknown[] > >[] = [];
	const firsts: number[] = [];
	for ( let count = 0; count <= ROUNDS; count++ ) {
		const { body } = fresh();
		const ours = await timedAlone( () => suggestOn( server, body ) );
		firsts.push( ours.result[ 0 ] ?? ours.ms );
		rounds.push( {
			ours,
			pytorch: await timedAlone( async () => ( await suggest( { body, count: SUGGESTIONS }, engine ) ).suggestions ),
			llama: await timedAlone( () => chatModel( body ) ),
		} );
	}
	// The first round warms up.
	const counted = rounds.slice( 1 );
	const times = ( way: Way ): number[] => counted.map( ( round ) => round[ way ].ms );
	const given = ( way: Way ): number => counted.flatMap( ( round ) => round[ way ].result ).length;
	const ours = times( 'ours' );
	return [
		faster( 'Five suggestions, beside tuned PyTorch', { ours, beside: times( 'pytorch' ) }, 2.5 ),
		faster( 'Five suggestions, beside five unchecked from llama.cpp', { ours, beside: times( 'llama' ) }, 2 ),
		asLong( 'The first suggestion, beside all five', { ours: firsts.slice( 1 ), beside: ours }, 1 / 3 ),
		{
			work: `Headlines given, of ${ ROUNDS * SUGGESTIONS } asked for`,
			ours: `${ given( 'ours' ) }`,
			beside: `PyTorch ${ given( 'pytorch' ) }, llama.cpp ${ given( 'llama' ) }`,
		},
	];
};
