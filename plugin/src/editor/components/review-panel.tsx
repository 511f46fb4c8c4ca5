import { Notice } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { Field } from '../article/draft.ts';
import type { Review } from '../findings/review.ts';
import { DismissedFindings } from './dismissed-findings.tsx';
import { FindingDetails } from './finding-details.tsx';
import { ModelName } from './model-name.tsx';
import { ProblemNotice } from './problem-notice.tsx';
import { Support } from './support.tsx';
import { SupportedNumbers } from './supported-numbers.tsx';
import { VerdictLine } from './verdict-line.tsx';
import { useSection } from './use-section.ts';
import { useWorkspace } from './workspace.ts';

export function ReviewPanel( {
	review: {
		verdict,
		open,
		dismissed,
		problem,
		support,
		isClaimInDoubt,
		model,
	},
	onRetry,
}: {
	review: Review;
	onRetry: () => void;
} ): JSX.Element {
	const { dismissals } = useWorkspace();
	const { sectionProps, keepFocus } = useSection(
		__( 'Headline check', 'honest-headlines' )
	);

	const findingsIn = (
		field: Field,
		heading?: string
	): JSX.Element | false => {
		const findings = open.filter( ( one ) => one.field === field );
		return (
			findings.length > 0 && (
				<>
					{ heading && <h3>{ heading }</h3> }
					<ul
						aria-label={
							heading ?? __( 'In the title', 'honest-headlines' )
						}
					>
						{ findings.map( ( finding ) => (
							<li key={ finding.id }>
								<FindingDetails
									finding={ finding }
									onDone={ keepFocus }
								/>
							</li>
						) ) }
					</ul>
				</>
			)
		);
	};

	return (
		<section { ...sectionProps }>
			<VerdictLine verdict={ verdict } />
			{ open.some(
				( { kind, words } ) => kind === 'unsupported' && words
			) && (
				<p>
					{ __(
						'Not supported by the article.',
						'honest-headlines'
					) }
				</p>
			) }
			{ findingsIn( 'headline' ) }
			{ isClaimInDoubt && (
				<p className="honest-headlines-meta">
					{ __(
						'With that number in it, the rest of the title could not be confirmed.',
						'honest-headlines'
					) }
				</p>
			) }
			{ support && (
				<>
					<Support answer={ support } />
					<SupportedNumbers answer={ support } />
				</>
			) }
			<ModelName model={ model } />
			{ problem && (
				<ProblemNotice
					problem={ problem }
					onRetry={ () => {
						onRetry();
						keepFocus();
					} }
				/>
			) }
			{ findingsIn(
				'excerpt',
				__( 'In the excerpt', 'honest-headlines' )
			) }
			{ findingsIn( 'body', __( 'In the article', 'honest-headlines' ) ) }
			{ dismissals.problem && (
				<Notice status="error" isDismissible={ false }>
					{ __(
						'Dismissals could not be stored or read.',
						'honest-headlines'
					) }{ ' ' }
					{ dismissals.problem.message }
				</Notice>
			) }
			{ dismissed.length > 0 && (
				<DismissedFindings
					findings={ dismissed }
					onDone={ keepFocus }
				/>
			) }
		</section>
	);
}
