import { useRef, useState } from '@wordpress/element';
import { type Problem, problemOf } from '../editor/api/problem.ts';
import { type Choice, filterOf, scopeOf } from './choice.ts';
import type { Config } from './config.ts';
import type { DataSummary } from './contract.ts';
import { discard, sendFile, sendPosts, summaryOf } from './sending.ts';

export type Review =
	| { state: 'idle' }
	| { state: 'sending'; share: number }
	| { state: 'reading' }
	| { state: 'done'; upload: string; data: DataSummary }
	| { state: 'failed'; problem: Problem };

export interface Reviewing {
	review: Review;
	start: ( choice: Choice ) => Promise< void >;
	/** Stops a review, or takes away one that no longer fits the choice. */
	reset: () => void;
	/** The same, once a job has taken the upload. */
	handOver: () => void;
}

/** Sends the chosen posts to the server, and asks which of them it would keep. */
export function useReview( { pieceBytes, sections }: Config ): Reviewing {
	const [ review, setReview ] = useState< Review >( { state: 'idle' } );
	const request = useRef< AbortController >();
	// A file is not sent again for another range of dates.
	const held = useRef< { id: string; file?: File } >();

	const reset = (): void => {
		request.current?.abort();
		setReview( { state: 'idle' } );
	};
	const release = (): void => {
		discard( held.current?.id );
		held.current = undefined;
	};

	const start = async ( choice: Choice ): Promise< void > => {
		request.current?.abort();
		request.current = new AbortController();
		const { signal } = request.current;
		const show = ( next: Review ): void => {
			if ( ! signal.aborted ) {
				setReview( next );
			}
		};
		const file = choice.source === 'file' ? choice.file : undefined;
		const isHeld = !! file && held.current?.file === file;
		try {
			if ( ! isHeld ) {
				release();
				const onProgress = ( share: number ): void =>
					show( { state: 'sending', share } );
				onProgress( 0 );
				const watch = { signal, onProgress };
				const id = file
					? await sendFile( file, pieceBytes, watch )
					: await sendPosts( scopeOf( choice ), watch );
				if ( signal.aborted ) {
					return discard( id );
				}
				held.current = { id, file };
			}
			const upload = held.current!.id;
			show( { state: 'reading' } );
			const data = await summaryOf(
				upload,
				filterOf( choice, sections ),
				signal
			);
			show( { state: 'done', upload, data } );
		} catch ( error ) {
			if ( ! signal.aborted ) {
				release();
				const problem = problemOf( error );
				// The server keeps an upload for only a day.
				if ( isHeld && problem.code === 'gone' ) {
					return start( choice );
				}
				show( { state: 'failed', problem } );
			}
		}
	};

	const handOver = (): void => {
		held.current = undefined;
		reset();
	};
	return { review, start, reset, handOver };
}
