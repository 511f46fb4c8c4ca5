import { useRef, useState } from '@wordpress/element';
import { type Problem, problemOf } from '../editor/api/problem.ts';

export interface Task {
	/** The name of what is under way. */
	running?: string;
	problem?: Problem;
	/** Resolves to whether the work was done. A second press does nothing while the first is out. */
	run: ( name: string, work: () => Promise< unknown > ) => Promise< boolean >;
	clear: () => void;
}

export function useTask(): Task {
	const [ running, setRunning ] = useState< string >();
	const [ problem, setProblem ] = useState< Problem >();
	const isOut = useRef( false );

	const run: Task[ 'run' ] = async ( name, work ) => {
		if ( isOut.current ) {
			return false;
		}
		isOut.current = true;
		setRunning( name );
		setProblem( undefined );
		try {
			await work();
			return true;
		} catch ( error ) {
			setProblem( problemOf( error ) );
			return false;
		} finally {
			isOut.current = false;
			setRunning( undefined );
		}
	};
	return { running, problem, run, clear: () => setProblem( undefined ) };
}
