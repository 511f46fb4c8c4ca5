import { chooseLanes, chooseSteps, runSteps, summarise } from './run-steps.ts';
import { runTask } from './run-task.ts';
import { STEPS } from './steps.ts';

await runTask( async ( signal ) => {
	const steps = chooseSteps( STEPS, process.argv.slice( 2 ) );
	const outcomes = await runSteps( steps, signal, chooseLanes() );
	console.log( `\n${ summarise( outcomes, process.uptime() ) }` );
	return outcomes.every( ( { passed } ) => passed ) ? 0 : 1;
} );
