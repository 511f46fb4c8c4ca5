/** Why something could not be checked, suggested or stored. */
export interface Problem {
	code: string;
	message: string;
	/** The share of the models that is downloaded, while they are not ready. */
	progress?: number;
	/** The seconds that a busy or stopping server asks for. */
	retryAfter?: number;
}

/** Reads whatever a request threw: a WordPress error, a server failure or an exception. */
export function problemOf( error: unknown ): Problem {
	const { code, message, data } = Object( error ) as Record<
		string,
		unknown
	>;
	const seconds: unknown = Object( data ).retry_after;
	return {
		code:
			typeof code === 'string'
				? code.replace( /^honest_headlines_/, '' )
				: 'bad_response',
		message: typeof message === 'string' ? message : '',
		...( typeof seconds === 'number' && { retryAfter: seconds } ),
	};
}
