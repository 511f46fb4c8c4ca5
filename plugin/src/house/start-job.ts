import { type Scope, client } from './client.ts';
import type { PostFilter } from './contract.ts';
import { discard, sendBatches, sendFile, sendPosts } from './sending.ts';

export interface Plan {
	minutes: number;
	withFeedback: boolean;
	clicks?: File;
	/** Consent to the Python environment. */
	install: boolean;
}

export interface Reviewed {
	upload: string;
	filter: PostFilter;
	/** Present for the site's own posts. */
	scope?: Scope;
}

/** The reviewed upload stays on the server if the job is refused, so that it can be started again. */
export async function startJob(
	{ upload, filter, scope }: Reviewed,
	{ minutes, withFeedback, clicks, install }: Plan,
	pieceBytes: number
): Promise< void > {
	const extras: { posts?: string; feedback?: string; clicks?: string } = {};
	try {
		// A post may have been withdrawn since the review.
		if ( scope ) {
			extras.posts = await sendPosts( scope );
		}
		if ( withFeedback ) {
			extras.feedback = await sendBatches(
				'feedback.jsonl',
				client.sendFeedback,
				0
			);
		}
		if ( clicks ) {
			extras.clicks = await sendFile( clicks, pieceBytes );
		}
		await client.start( {
			posts: upload,
			filter,
			minutes,
			install,
			...extras,
		} );
	} catch ( error ) {
		Object.values( extras ).forEach( discard );
		throw error;
	}
	if ( scope ) {
		discard( upload );
	}
}
