import { textOf } from '../article/relocate.ts';
import type { Finding } from '../findings/finding.ts';

export function FindingSummary( {
	finding: { words, explanation },
}: {
	finding: Pick< Finding, 'words' | 'explanation' >;
} ): JSX.Element {
	return (
		<span>
			{ words && (
				<>
					<strong className="honest-headlines-number">
						{ textOf( words ) }
					</strong>{ ' ' }
				</>
			) }
			{ explanation }
		</span>
	);
}
