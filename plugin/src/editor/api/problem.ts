/** Why something could not be checked, suggested or stored. */
export interface Problem {
	code: string;
	message: string;
	/** The share of the models that is downloaded, while they are not ready. */
	progress?: number;
}

/** Reads whatever a request threw: a WordPress error, a server failure or an exception. */
export function problemOf( error: unknown ): Problem {
	const { code, message } = Object( error ) as Record< string, unknown >;
	return {
		code:
			typeof code === 'string'
				? code.replace( /^honest_headlines_/, '' )
				: 'bad_response',
		message: typeof message === 'string' ? message : '',
	};
}
