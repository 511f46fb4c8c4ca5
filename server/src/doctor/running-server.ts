/** Calls a running server as the plugin does. */
import { failure, messageOf } from '../contract/failure.ts';
import { health, type Health } from '../contract/health.ts';
import { version } from '../settings.ts';
import { ok, problem, warning, type Finding } from './finding.ts';

const SUBJECT = 'Server';
const PATIENCE_MS = 30_000;
// It needs no model, so it proves the token alone.
const NUMBER_CHECK = {
	headline: '3 boats sail',
	body: 'On Monday 3 boats sailed.',
	only: 'numbers',
};

interface Answer {
	status: number;
	json: unknown;
}

async function call( url: string, init: RequestInit = {} ): Promise< Answer > {
	const response = await fetch( url, {
		...init,
		redirect: 'manual',
		signal: AbortSignal.timeout( PATIENCE_MS ),
	} );
	return {
		status: response.status,
		json: await response.json().catch( () => undefined ),
	};
}

function refusal( url: string, { status, json }: Answer ): Finding {
	if ( status >= 300 && status < 400 ) {
		return problem(
			SUBJECT,
			`${ url } redirects, and WordPress follows no redirect.`,
			'Use the address that it leads to.'
		);
	}
	if ( status === 401 ) {
		return problem(
			SUBJECT,
			`${ url } refuses this token.`,
			'Run `doctor` and `token` as the server’s user, with its environment. A proxy must pass the Authorization header on.'
		);
	}
	const { data } = failure.safeParse( json );
	if ( data ) {
		return problem( SUBJECT, `${ url } says: ${ data.error.message }` );
	}
	return [ 502, 503, 504 ].includes( status )
		? problem(
				SUBJECT,
				`A proxy at ${ url } answers ${ status }.`,
				'Start the server behind it, or correct the proxy’s upstream.'
		  )
		: problem(
				SUBJECT,
				`${ url } answers ${ status }, and is not an Honest Headlines server.`,
				'Check the port and the path.'
		  );
}

function stateOf( url: string, state: Health ): Finding {
	if ( state.status === 'failed' ) {
		const errors = state.models.flatMap( ( { name, error } ) =>
			error ? `${ name }: ${ error }` : []
		);
		return problem(
			SUBJECT,
			`A model has failed at ${ url }. ${ errors.join( ' ' ) }`
		);
	}
	if ( state.status === 'downloading' ) {
		return warning(
			SUBJECT,
			`${ url } is still downloading its models. Until then, it may check only numbers, and suggest nothing.`
		);
	}
	return state.version === version
		? ok( SUBJECT, `${ url } is ready, and accepts the token.` )
		: warning(
				SUBJECT,
				`${ url } runs ${ state.version }, and this is ${ version }.`,
				'Restart it after an update.'
		  );
}

export async function examineServer(
	url: string,
	token: string | undefined
): Promise< Finding > {
	try {
		const answer = await call( `${ url }/v1/health` );
		const state =
			answer.status === 200 && health.safeParse( answer.json ).data;
		if ( ! state ) {
			return refusal( url, answer );
		}
		if ( ! token ) {
			return problem(
				SUBJECT,
				`${ url } answers, but there is no token here to try.`,
				'Run `doctor` as the server’s user, or set HONEST_HEADLINES_TOKEN.'
			);
		}
		const check = await call( `${ url }/v1/check`, {
			method: 'POST',
			headers: {
				authorization: `Bearer ${ token }`,
				'content-type': 'application/json',
			},
			body: JSON.stringify( NUMBER_CHECK ),
		} );
		return check.status === 200
			? stateOf( url, state )
			: refusal( url, check );
	} catch ( error ) {
		// fetch says only that it failed, and a name with two addresses gives a cause with no message.
		const cause = ( error as Error ).cause ?? error;
		const reason =
			messageOf( cause ) || ( cause as NodeJS.ErrnoException ).code;
		return problem(
			SUBJECT,
			`${ url } cannot be reached: ${ reason }.`,
			'Start it with `honest-headlines serve`, or correct the address.'
		);
	}
}
