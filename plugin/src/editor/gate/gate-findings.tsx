import { explanationOf } from '../findings/explanation.ts';
import type { GateFinding } from './ruling.ts';

export function GateFindings( {
	findings,
}: {
	findings: GateFinding[];
} ): JSX.Element | null {
	return findings.length === 0 ? null : (
		<ul>
			{ findings.map( ( { key, place, text, explanation, message } ) => (
				<li key={ key }>
					<div className="honest-headlines-meta">{ place }</div>
					<strong>{ text }</strong>
					<div>
						{ message
							? explanationOf( { message, explanation } )
							: explanation }
					</div>
				</li>
			) ) }
		</ul>
	);
}
