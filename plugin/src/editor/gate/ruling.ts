import apiFetch from '@wordpress/api-fetch';
import type { NumberFinding } from '../contract.ts';

export interface GateFinding {
	key: string;
	/** The part of the post, in the editor's language. */
	place: string;
	text: string;
	explanation: string;
	message: NumberFinding[ 'message' ] | null;
}

/** What PHP would say to publishing. The editor only explains it. */
export interface Ruling {
	modes: Record< string, 'off' | 'warn' | 'require' >;
	fingerprint: string;
	state: 'waiting' | 'flagged' | 'unchecked' | 'clear';
	isHeld: boolean;
	/** Why a part of the check did not run, or nothing. */
	gap: string;
	blocking: GateFinding[];
	warnings: GateFinding[];
	canOverride: boolean;
	hasHeldEdit: boolean;
	url: string;
}

/** Markup, as it would be saved. What is left out is taken from the words under review. */
export type Words = Partial<
	Record< 'title' | 'content' | 'excerpt', string >
>;

function pathOf( postId: number, route: string ): string {
	return `/honest-headlines/v1/posts/${ postId }/${ route }`;
}

/** With words, even none, the server is asked if need be. Without, the answer is from what is stored. */
export function fetchRuling( postId: number, data?: Words ): Promise< Ruling > {
	const method = data ? 'POST' : 'GET';
	return apiFetch( { path: pathOf( postId, 'gate' ), method, data } );
}

export function sendOverride(
	postId: number,
	data: Words & { fingerprint: string; reason: string }
): Promise< Ruling > {
	const path = pathOf( postId, 'override' );
	return apiFetch( { path, method: 'POST', data } );
}

export function policyOf( { modes }: Ruling ): 'off' | 'warn' | 'require' {
	return (
		( [ 'require', 'warn' ] as const ).find( ( mode ) =>
			Object.values( modes ).includes( mode )
		) ?? 'off'
	);
}

/** A ruling says nothing about words that were typed after it. */
export function rulingOn(
	words: Words,
	{ ruling, askedAt }: { ruling?: Ruling; askedAt?: Words }
): Ruling | undefined {
	return ! ruling || JSON.stringify( words ) === JSON.stringify( askedAt )
		? ruling
		: {
				...ruling,
				state: 'waiting',
				isHeld: false,
				gap: '',
				blocking: [],
				warnings: [],
		  };
}
