/** The models as one function, so that their calls can be held back or sent to another process. */
import type { Models } from '../runtime/models.ts';

export type Method = Exclude< keyof Models, 'origin' >;
export type Call = (
	method: Method,
	input: unknown,
	signal?: AbortSignal
) => Promise< unknown >;

export function methodsOf( models: Models ): Method[] {
	return ( Object.keys( models ) as Method[] ).filter(
		( name ) => typeof models[ name ] === 'function'
	);
}

export function callOn( models: Models ): Call {
	return async ( method, input, signal ) =>
		models[ method ]!( input as never, signal );
}

export function modelsThrough(
	methods: Method[],
	call: Call,
	origin?: Models
): Models {
	return {
		...Object.fromEntries(
			methods.map( ( method ) => [
				method,
				( input: unknown, signal?: AbortSignal ) =>
					call( method, input, signal ),
			] )
		),
		origin,
	} as Models;
}
