import { useEffect, useMemo, useState } from '@wordpress/element';
import type { Client } from '../api/client.ts';
import type { Draft } from '../article/draft.ts';
import { type Results, createChecker } from './checker.ts';

export function useResults(
	client: Client,
	{ headline, body, excerpt, asides }: Draft
): { results: Results; retry: () => void } {
	const [ results, setResults ] = useState< Results >( {} );
	const checker = useMemo(
		() => createChecker( client, setResults ),
		[ client ]
	);

	useEffect( () => {
		checker.check(
			headline.trim() && body.trim()
				? { headline, body, excerpt, asides }
				: undefined
		);
	}, [ checker, headline, body, excerpt, asides ] );
	useEffect( () => () => checker.check(), [ checker ] );

	return { results, retry: checker.retry };
}
