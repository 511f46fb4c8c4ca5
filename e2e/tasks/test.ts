import { chooseSteps, runSteps, summarise } from './run-steps.ts';
import { runTask } from './run-task.ts';
import { STEPS } from './steps.ts';

await runTask( async ( signal ) => {
	const steps = chooseSteps( STEPS, process.argv.slice( 2 ) );
	const outcomes = await runSteps( steps, signal );
	console.log( `\n${ summarise( outcomes ) }` );
	return outcomes.every( ( { passed } ) => passed ) ? 0 : 1;
} );
