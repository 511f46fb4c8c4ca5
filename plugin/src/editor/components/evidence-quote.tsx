import { Button } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { type Quote, textOf } from '../article/relocate.ts';
import { useWorkspace } from './workspace.ts';

/** A sentence of the body. Choosing it shows it in the article. */
export function EvidenceQuote( { quote }: { quote: Quote } ): JSX.Element {
	const { evidence } = useWorkspace();
	const isShown = evidence.shown.some(
		( { start, source } ) =>
			start === quote.start && source === quote.source
	);
	return (
		<Button
			className="honest-headlines-quote"
			size="compact"
			description={ __(
				'Shows this sentence in the article.',
				'honest-headlines'
			) }
			data-shown={ isShown }
			onClick={ () => evidence.show( [ quote ] ) }
		>
			<span>{ textOf( quote ) }</span>
		</Button>
	);
}
