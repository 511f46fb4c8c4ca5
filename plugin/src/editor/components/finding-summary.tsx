import { textOf } from '../article/relocate.ts';
import type { Finding } from '../findings/finding.ts';

export function FindingSummary( {
	finding: { number, explanation },
}: {
	finding: Pick< Finding, 'number' | 'explanation' >;
} ): JSX.Element {
	return (
		<span>
			{ number && (
				<>
					<strong className="honest-headlines-number">
						{ textOf( number ) }
					</strong>{ ' ' }
				</>
			) }
			{ explanation }
		</span>
	);
}
