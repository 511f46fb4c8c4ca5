import { Failure } from '../contract/failure.ts';

/** The markup libraries recurse, and some thousand tags that are never closed fill the stack. Their own limit would drop text in silence. */
export function unlessTooDeep< T >( read: () => T ): T {
	try {
		return read();
	} catch ( error ) {
		if (
			error instanceof RangeError &&
			error.message.includes( 'call stack' )
		) {
			throw new Failure(
				'broken_file',
				'The markup is nested too deeply to read. Look for tags that are never closed, or give plain text.'
			);
		}
		throw error;
	}
}
