import type { Job } from '../contract.ts';
import { noteText } from '../job-text.ts';

export function JobNotes( { notes }: Pick< Job, 'notes' > ): JSX.Element {
	return (
		<>
			{ [ ...new Set( notes.map( noteText ) ) ].map( ( text ) => (
				<p key={ text } className="honest-headlines-house-detail">
					{ text }
				</p>
			) ) }
		</>
	);
}
