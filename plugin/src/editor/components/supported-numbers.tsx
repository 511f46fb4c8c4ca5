import { Button } from '@wordpress/components';
import type { Answer } from '../checking/answer.ts';
import { explanationOf } from '../findings/explanation.ts';
import { quotesOf } from '../findings/finding.ts';
import { FindingSummary } from './finding-summary.tsx';
import { useWorkspace } from './workspace.ts';

/** The arithmetic behind the numbers of a supported headline. */
export function SupportedNumbers( {
	answer: { copy, check },
}: {
	answer: Answer;
} ): JSX.Element[] {
	const { evidence } = useWorkspace();
	return check.numbers.map( ( number ) => (
		<Button
			key={ number.start }
			className="honest-headlines-summary"
			size="compact"
			onClick={ () =>
				evidence.show( quotesOf( copy.body, number.evidence ) )
			}
		>
			<FindingSummary
				finding={ {
					words: { ...number, source: copy.headline },
					explanation: explanationOf( number ),
				} }
			/>
		</Button>
	) );
}
