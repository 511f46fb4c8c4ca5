import type { RequestHandler } from 'express';
import {
	Counter,
	Gauge,
	Histogram,
	Registry,
	collectDefaultMetrics,
} from 'prom-client';
import { modelStatus, type Health } from '../contract/health.ts';
import type { Queues } from './queues.ts';

const PREFIX = 'honest_headlines_';
const ROUTE =
	/^\/(?:v1\/(check|suggest|ledger|read|health|training)|(metrics))(?:\/|$)/;
/** As nginx logs a client that left before its answer was whole. */
const LEFT = 499;

// Its collectors cannot be stopped, so a process has them once.
let ofProcess: Registry | undefined;

export interface Metrics {
	observe: RequestHandler;
	report: RequestHandler;
}

/** Every label takes its values from a fixed list, so none can hold a client's text or grow without end. */
export function openMetrics(
	queues: Queues,
	health: () => Promise< Health >
): Metrics {
	if ( ! ofProcess ) {
		collectDefaultMetrics( { register: ( ofProcess = new Registry() ) } );
	}
	const registry = Registry.merge( [ ofProcess ] );
	const named = ( name: string, help: string, ...labelNames: string[] ) => ( {
		name: PREFIX + name,
		help,
		labelNames,
		registers: [ registry ],
	} );
	const requests = new Counter(
		named(
			'requests_total',
			'Requests that have ended.',
			'route',
			'status'
		)
	);
	const failures = new Counter(
		named(
			'failures_total',
			'Errors sent, also as the last line of a stream.',
			'code'
		)
	);
	const seconds = new Histogram( {
		...named(
			'request_duration_seconds',
			'Time to the end of a successful answer, with the wait in its queue.',
			'route'
		),
		buckets: [ 0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120 ],
	} );
	const running = new Gauge(
		named( 'queue_running', 'Requests at work.', 'queue' )
	);
	const waiting = new Gauge(
		named( 'queue_waiting', 'Requests that wait for their turn.', 'queue' )
	);
	const states = new Gauge(
		named(
			'model_state',
			'1 for the state that a default model is in.',
			'model',
			'state'
		)
	);
	const info = new Gauge(
		named(
			'info',
			'Always 1. The labels are what health reports.',
			'version',
			'provider',
			'status'
		)
	);

	return {
		observe( request, response, next ) {
			const [ , versioned, plain ] =
				ROUTE.exec( request.path.toLowerCase() ) ?? [];
			const stopTimer = seconds.startTimer();
			response.on( 'close', () => {
				const { kind, failure } = response.locals;
				const route: string = kind ?? versioned ?? plain ?? 'other';
				const status = response.writableFinished
					? response.statusCode
					: LEFT;
				requests.inc( { route, status } );
				if ( failure ) {
					failures.inc( { code: failure } );
				} else if ( status !== LEFT ) {
					stopTimer( { route } );
				}
			} );
			next();
		},
		async report( _request, response ) {
			const { version, device, status, models } = await health();
			info.reset();
			info.set( { version, provider: device.provider, status }, 1 );
			for ( const model of models ) {
				for ( const state of modelStatus.shape.state.options ) {
					states.set(
						{ model: model.name, state },
						Number( state === model.state )
					);
				}
			}
			for ( const [ queue, { tasks } ] of Object.entries( queues ) ) {
				running.set( { queue }, tasks.pending );
				waiting.set( { queue }, tasks.size );
			}
			const text = await registry.metrics();
			response
				.setHeader( 'Content-Type', registry.contentType )
				.end( text );
		},
	};
}
