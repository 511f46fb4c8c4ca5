import apiFetch from '@wordpress/api-fetch';
import type { Choice, Row } from './row.ts';

export interface Config {
	postId: number;
	longestNote: number;
	largestUpload: number;
	tooLarge: string;
}

export interface Source {
	id: number;
	name: string;
	unread_pages: string;
	byline: string;
}

export interface Ledger {
	headline: string;
	state: 'waiting' | 'flagged' | 'unchecked' | 'clear';
	/** Why a part of the check did not run. */
	gap: string | null;
	/** The house model that gave the stored verdict, or `default`. */
	model: string | null;
	is_held: boolean;
	rows: Row[];
	sources: Source[];
}

export interface DecisionInput {
	key: string;
	decision: Choice;
	/** The revision that the checker had before them; 0 for none. */
	seen: number;
	note: string;
	source: number;
}

export interface LedgerClient {
	read: () => Promise< Ledger >;
	decide: ( input: DecisionInput ) => Promise< Ledger >;
	paste: ( name: string, text: string ) => Promise< Ledger >;
	upload: ( file: File ) => Promise< Ledger >;
	remove: ( id: number ) => Promise< Ledger >;
	textOf: ( id: number ) => Promise< { text: string } >;
}

export function createLedgerClient( config: Config ): LedgerClient {
	const root = `/honest-headlines/v1/posts/${ config.postId }`;
	const sources = `${ root }/sources`;
	const method = 'POST';
	return {
		read: () => apiFetch( { path: `${ root }/ledger` } ),
		decide: ( data ) =>
			apiFetch( { path: `${ root }/decisions`, method, data } ),
		paste: ( name, text ) =>
			apiFetch( { path: sources, method, data: { name, text } } ),
		async upload( file ) {
			// Past its limit, PHP drops the whole request and cannot say why.
			if ( file.size > config.largestUpload ) {
				throw new Error( config.tooLarge );
			}
			const body = new FormData();
			body.append( 'file', file );
			return apiFetch( { path: sources, method, body } );
		},
		remove: ( id ) =>
			apiFetch( { path: `${ sources }/${ id }`, method: 'DELETE' } ),
		textOf: ( id ) => apiFetch( { path: `${ sources }/${ id }` } ),
	};
}
