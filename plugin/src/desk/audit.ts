/** While the audit runs, asks WordPress for one batch after another and shows how far it is. */
import { speak } from '@wordpress/a11y';
import { __ } from '@wordpress/i18n';

interface Report {
	state: string;
	done: number;
	total: number;
	text: string;
	problem: string;
	/** HTML that PHP has escaped. */
	chart?: string;
}

const PAUSE_MS = { working: 500, waiting: 5_000 };

/** The chart reads the whole archive, so it is not asked for with each batch. */
const CHART_MS = 15_000;

function showProblem( problem: string ): void {
	const notice = document.getElementById( 'honest-headlines-problem' );
	const text = notice?.firstElementChild;
	if ( notice && text && text.textContent !== problem ) {
		text.textContent = problem;
		notice.hidden = ! problem;
		speak( problem );
	}
}

function showChart( html: string ): void {
	const charts = document.getElementById( 'honest-headlines-charts' );
	// Somebody who is reading it by keyboard would lose their place.
	if ( ! charts || charts.matches( ':focus-within' ) ) {
		return;
	}
	const scrolled = [ ...charts.children ].map( ( part ) => part.scrollTop );
	charts.innerHTML = html;
	[ ...charts.children ].forEach( ( part, index ) => {
		part.scrollTop = scrolled[ index ] ?? 0;
	} );
}

function show( form: HTMLFormElement, report: Report ): void {
	const progress = form.querySelector( 'progress' );
	if ( progress?.labels[ 0 ] ) {
		progress.max = Math.max( 1, report.total );
		progress.value = report.done;
		progress.labels[ 0 ].textContent = report.text;
	}
	form.dataset.state = report.state;
	showProblem( report.problem );
	if ( report.chart !== undefined ) {
		showChart( report.chart );
	}
	if ( report.state !== 'running' ) {
		speak( report.text );
	}
}

async function nextBatch(
	form: HTMLFormElement,
	withChart: boolean
): Promise< Report > {
	const body = new FormData( form );
	if ( withChart ) {
		body.set( 'chart', '1' );
	}
	const response = await fetch( form.dataset.batches ?? '', {
		method: 'POST',
		body,
	} );
	if ( ! response.ok ) {
		throw new Error( response.statusText );
	}
	return response.json();
}

async function follow( form: HTMLFormElement ): Promise< void > {
	let chartedAt = 0;
	while ( form.dataset.state === 'running' ) {
		const withChart = Date.now() - chartedAt > CHART_MS;
		chartedAt = withChart ? Date.now() : chartedAt;
		const report = await nextBatch( form, withChart ).catch( () => null );
		if ( report ) {
			show( form, report );
		} else {
			showProblem(
				__(
					'This page cannot get the progress from WordPress. The audit keeps its place. Reload the page if this lasts.',
					'honest-headlines'
				)
			);
		}
		await new Promise( ( resolve ) =>
			setTimeout(
				resolve,
				report?.problem === '' ? PAUSE_MS.working : PAUSE_MS.waiting
			)
		);
	}
}

document
	.querySelectorAll< HTMLFormElement >( '#honest-headlines-audit' )
	.forEach( follow );
