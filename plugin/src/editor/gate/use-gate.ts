import { useCallback, useEffect, useRef, useState } from '@wordpress/element';
import { type Problem, problemOf } from '../api/problem.ts';
import { editedWords } from './post-store.ts';
import {
	type Ruling,
	type Words,
	fetchRuling,
	sendOverride,
} from './ruling.ts';
import { useSaveOutcome } from './use-save-outcome.ts';

export interface Gate {
	ruling?: Ruling;
	/** The words that were in the editor when the ruling was asked for. */
	askedAt?: Words;
	isBusy: boolean;
	problem?: Problem;
	ask: ( words?: Words ) => Promise< Ruling | undefined >;
	override: ( reason: string ) => Promise< Ruling | undefined >;
}

type State = Pick< Gate, 'ruling' | 'isBusy' | 'problem' >;

export function useGate( postId: number ): Gate {
	const [ state, setState ] = useState< State >( { isBusy: true } );
	const [ askedAt, setAskedAt ] = useState< Words >();
	const latest = useRef< { words?: Words } >( {} );

	const track = useCallback(
		async ( answer: Promise< Ruling >, words?: Words ) => {
			const asked = { words };
			latest.current = asked;
			setState( ( { ruling } ) => ( { ruling, isBusy: true } ) );
			const next: Partial< State > = await answer.then(
				( ruling ) => ( { ruling } ),
				( error ) => ( { problem: problemOf( error ) } )
			);
			if ( latest.current === asked ) {
				setState( ( last ) => ( { ...last, ...next, isBusy: false } ) );
			}
			return next.ruling;
		},
		[]
	);
	const ask = useCallback(
		( words?: Words ) => {
			setAskedAt( editedWords() );
			return track( fetchRuling( postId, words ), words );
		},
		[ postId, track ]
	);

	useSaveOutcome( ask );

	// A checker may have signed off while the writer was in another window.
	useEffect( () => {
		const askAgain = (): void => {
			if ( ! document.hidden ) {
				const { words } = latest.current;
				void track( fetchRuling( postId, words ), words );
			}
		};
		document.addEventListener( 'visibilitychange', askAgain );
		return () =>
			document.removeEventListener( 'visibilitychange', askAgain );
	}, [ postId, track ] );

	return {
		...state,
		askedAt,
		ask,
		override( reason ) {
			const { words } = latest.current;
			const fingerprint = state.ruling?.fingerprint ?? '';
			return track(
				sendOverride( postId, { ...words, fingerprint, reason } ),
				words
			);
		},
	};
}
