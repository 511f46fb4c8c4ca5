import { speak } from '@wordpress/a11y';
import { useEffect, useRef, useState } from '@wordpress/element';
import { __, _n, sprintf } from '@wordpress/i18n';
import type { Client } from '../api/client.ts';
import { patiently } from '../api/patiently.ts';
import { type Problem, problemOf } from '../api/problem.ts';
import { readDraft } from '../article/draft.ts';
import { gapIn } from '../checking/answer.ts';
import { problemText } from '../checking/problem-text.ts';
import type { Remark, SuggestInput } from '../contract.ts';
import type { CardAction } from './cards.ts';
import { remarkTexts } from './remark-texts.ts';

export type Run =
	| { state: 'idle' }
	| { state: 'running'; isWaiting?: boolean }
	| { state: 'done'; messages: string[] }
	| { state: 'failed'; problem: Problem };

type Wishes = Pick< SuggestInput, 'headline' | 'styles' | 'maxLength' >;

export interface Suggesting {
	run: Run;
	start: ( wishes: Wishes ) => void;
	stop: () => void;
}

// The most that the server takes in `exclude`.
const MOST_EXCLUDED = 200;

function fruitlessText(): string {
	return __(
		'No new headline passed the checks. Try another style or a longer limit.',
		'honest-headlines'
	);
}

function countText( count: number ): string {
	return sprintf(
		/* translators: %d: How many headlines. */
		_n(
			'%d headline suggested.',
			'%d headlines suggested.',
			count,
			'honest-headlines'
		),
		count
	);
}

export function useSuggesting(
	client: Client,
	dispatch: ( action: CardAction ) => void
): Suggesting {
	const [ run, setRun ] = useState< Run >( { state: 'idle' } );
	const request = useRef< AbortController >();
	const seen = useRef( { body: '', headlines: [] as string[] } );
	useEffect( () => () => request.current?.abort(), [] );

	const collect = async (
		wishes: Wishes,
		signal: AbortSignal
	): Promise< { count: number; remarks: Remark[] } > => {
		const draft = readDraft();
		// What was turned down for another text may suit this one.
		if ( seen.current.body !== draft.body ) {
			seen.current = { body: draft.body, headlines: [] };
		}
		const exclude = seen.current.headlines.slice( -MOST_EXCLUDED );
		let count = 0;
		let remarks: Remark[] = [];
		for await ( const check of client.suggest(
			{ ...wishes, body: draft.body, asides: draft.asides, exclude },
			signal
		) ) {
			if ( 'summary' in check ) {
				remarks = check.summary.remarks ?? [];
				continue;
			}
			const { headline, style } = check;
			const answer = { copy: { ...draft, headline }, check };
			const problem = gapIn( check );
			seen.current.headlines.push( headline );
			count++;
			dispatch( {
				type: 'add',
				card: {
					headline,
					suggested: headline,
					style,
					isPinned: false,
					answer,
					problem,
				},
			} );
		}
		return { count, remarks };
	};

	const start = async ( wishes: Wishes ): Promise< void > => {
		request.current = new AbortController();
		const { signal } = request.current;
		try {
			const { count, remarks } = await patiently(
				() => {
					setRun( { state: 'running' } );
					return collect( wishes, signal );
				},
				{
					signal,
					onWait: () =>
						setRun( { state: 'running', isWaiting: true } ),
				}
			);
			const texts = remarkTexts( remarks, count );
			const messages = count ? texts : [ fruitlessText(), ...texts ];
			setRun( { state: 'done', messages } );
			speak(
				( count ? [ countText( count ), ...texts ] : messages ).join(
					' '
				)
			);
		} catch ( error ) {
			if ( ! signal.aborted ) {
				const problem = problemOf( error );
				setRun( { state: 'failed', problem } );
				speak( problemText( problem ) );
			}
		}
	};

	const stop = (): void => {
		request.current?.abort();
		setRun( { state: 'idle' } );
	};

	return { run, start, stop };
}
