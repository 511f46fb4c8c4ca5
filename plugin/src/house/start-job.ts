import { client } from './client.ts';
import type { PostFilter } from './contract.ts';
import { discard, sendBatches, sendFile } from './sending.ts';

export interface Plan {
	minutes: number;
	withFeedback: boolean;
	clicks?: File;
	/** Consent to the Python environment. */
	install: boolean;
}

/** The posts stay on the server if the job is refused, so that it can be started again. */
export async function startJob(
	posts: string,
	filter: PostFilter,
	{ minutes, withFeedback, clicks, install }: Plan,
	pieceBytes: number
): Promise< void > {
	const extras: { feedback?: string; clicks?: string } = {};
	try {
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
		await client.start( { posts, filter, minutes, install, ...extras } );
	} catch ( error ) {
		Object.values( extras ).forEach( discard );
		throw error;
	}
}
