import type { Decision } from '../row.ts';
import { choiceText, sourceText } from '../row-text.ts';

export function DecisionNote( {
	decision: { decision, note, source, byline },
}: {
	decision: Decision;
} ): JSX.Element {
	return (
		<div className="honest-headlines-decision" data-decision={ decision }>
			<strong>{ choiceText( decision ) }</strong>
			{ source && <cite>{ sourceText( source ) }</cite> }
			{ note && <span>{ note }</span> }
			<small>{ byline }</small>
		</div>
	);
}
