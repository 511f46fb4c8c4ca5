import { Spinner } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { Config } from '../config.ts';
import { useModelActions } from '../use-model-actions.ts';
import { isActive, useOverview } from '../use-overview.ts';
import { JobOutcome } from './job-outcome.tsx';
import { JobProgress } from './job-progress.tsx';
import { ModelsPanel } from './models-panel.tsx';
import { Panel } from './panel.tsx';
import { ProblemNotice } from './problem-notice.tsx';
import { ReportDialog } from './report-dialog.tsx';
import { TrainingForm } from './training-form.tsx';

export function HouseScreen( { config }: { config: Config } ): JSX.Element {
	const { overview, problem, refresh } = useOverview();
	const [ openId, setOpenId ] = useState< string >();
	const actions = useModelActions( refresh, config.pieceBytes, setOpenId );
	const opened = overview?.models.find( ( { id } ) => id === openId );
	const job = overview?.job;
	const open = ( id?: string ): void => {
		actions.clear();
		setOpenId( id );
	};

	return (
		<div className="honest-headlines-house">
			<p>
				{ __(
					'A house model learns your style from your published headlines. It is trained on your own server, and changes nothing until you promote it.',
					'honest-headlines'
				) }
			</p>
			{ problem && (
				<ProblemNotice
					problem={ problem }
					settingsUrl={ config.settingsUrl }
				/>
			) }
			{ ! overview && ! problem && <Spinner /> }
			{ overview && (
				<>
					<ModelsPanel
						overview={ overview }
						actions={ actions }
						exportUrl={ config.exportUrl }
						problem={ opened ? undefined : actions.problem }
						onOpen={ open }
					/>
					<Panel title={ __( 'Training', 'honest-headlines' ) }>
						{ ( keepFocus ) => (
							<>
								<JobOutcome
									overview={ overview }
									onOpen={ open }
								/>
								{ job && isActive( job ) && (
									<JobProgress
										job={ job }
										onCancelled={ () =>
											refresh().then( keepFocus )
										}
									/>
								) }
								{ /* Only hidden, so that the choices outlast a run that fails. */ }
								<div hidden={ isActive( job ) }>
									<TrainingForm
										config={ config }
										overview={ overview }
										onStarted={ () =>
											refresh().then( keepFocus )
										}
									/>
								</div>
							</>
						) }
					</Panel>
					{ opened && (
						<ReportDialog
							card={ opened }
							live={ overview.models.find(
								( { id } ) => id === overview.live
							) }
							actions={ actions }
							onClose={ () => open() }
						/>
					) }
				</>
			) }
		</div>
	);
}
