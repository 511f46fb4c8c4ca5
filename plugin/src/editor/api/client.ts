import apiFetch from '@wordpress/api-fetch';
import type { Copy } from '../checking/answer.ts';
import type {
	Check,
	CheckInput,
	FailureBody,
	Health,
	SuggestInput,
	Suggestion,
	Summary,
} from '../contract.ts';
import type { DraftLedger } from '../desk/notes.ts';
import { jsonLines } from './json-lines.ts';

const ROOT = '/honest-headlines/v1';

interface Dismissals {
	keys: string[];
}

export interface Feedback {
	shown: string[];
	/** As the model wrote it. Edits are read from the published title. */
	applied?: string;
	/** The editor's own title. */
	replaced?: string;
}

type Line = Suggestion | { summary: Summary };

export interface Client {
	check: ( input: CheckInput ) => Promise< Check >;
	health: () => Promise< Health >;
	suggest: (
		input: Partial< SuggestInput >,
		signal: AbortSignal
	) => AsyncGenerator< Line >;
	notes: ( copy: Copy ) => Promise< DraftLedger >;
	feedback: ( feedback: Feedback ) => Promise< unknown >;
	dismissals: () => Promise< Dismissals >;
	dismiss: ( key: string ) => Promise< Dismissals >;
	restore: ( key: string ) => Promise< Dismissals >;
}

async function* streamSuggestions(
	data: object,
	signal: AbortSignal
): AsyncGenerator< Line > {
	const { body } = await apiFetch( {
		path: `${ ROOT }/suggest`,
		method: 'POST',
		data: { ...data, stream: true, heartbeat: true, summary: true },
		parse: false,
		signal,
	} ).catch( async ( error: unknown ) => {
		throw error instanceof Response ? await error.json() : error;
	} );
	if ( ! body ) {
		return;
	}
	for await ( const line of jsonLines< Line | FailureBody >( body ) ) {
		if ( 'error' in line ) {
			throw line.error;
		}
		yield line;
	}
}

/** The plugin's REST routes, for one post. */
export function createClient( postId: number ): Client {
	const dismissals = `${ ROOT }/posts/${ postId }/dismissals`;
	return {
		check: ( input ) =>
			apiFetch( {
				path: `${ ROOT }/check`,
				method: 'POST',
				data: { ...input, post_id: postId },
			} ),
		health: () =>
			apiFetch( { path: `${ ROOT }/health?post_id=${ postId }` } ),
		suggest: ( input, signal ) =>
			streamSuggestions( { ...input, post_id: postId }, signal ),
		notes: ( data ) =>
			apiFetch( {
				path: `${ ROOT }/posts/${ postId }/draft-ledger`,
				method: 'POST',
				data,
			} ),
		feedback: ( data ) =>
			apiFetch( {
				path: `${ ROOT }/posts/${ postId }/feedback`,
				method: 'POST',
				data,
			} ),
		dismissals: () => apiFetch( { path: dismissals } ),
		dismiss: ( key ) =>
			apiFetch( { path: dismissals, method: 'POST', data: { key } } ),
		restore: ( key ) =>
			apiFetch( { path: `${ dismissals }/${ key }`, method: 'DELETE' } ),
	};
}
