import { Router, type Request, type RequestHandler } from 'express';
import { z } from 'zod';
import { Failure } from '../../contract/failure.ts';
import { parseInput } from '../../contract/parse.ts';
import { diskFull, isDiskFull } from '../../house/disk.ts';
import { allowOnly } from '../allow-only.ts';
import { jsonBody } from '../json-body.ts';
import { pieceBody } from './piece-body.ts';
import { ROUTES, TRAINING_PATH, type Route, type Training } from './routes.ts';

const query = z.object( { site: z.string().min( 1 ).max( 200 ).optional() } );

function inputOf( { input }: Route, request: Request ): unknown {
	return typeof input === 'object'
		? parseInput( input, request.body ?? {} )
		: undefined;
}

/** The work goes on if its client leaves: a promotion may take longer than PHP waits. */
function handlerOf(
	route: Route,
	training: Training
): RequestHandler< { id?: string } > {
	return async ( request, response ) => {
		const { id = '' } = request.params;
		const site = training.houses.site(
			parseInput( query, request.query ).site
		);
		const input = inputOf( route, request );
		try {
			const answer = await route.answer( {
				...training,
				site,
				id,
				input,
				request,
			} );
			if ( route.output === 'file' ) {
				response.attachment( `${ id }.tar.gz` ).send( answer );
			} else {
				response.json( answer ?? {} );
			}
		} catch ( error ) {
			throw ! ( error instanceof Failure ) && isDiskFull( error )
				? diskFull()
				: error;
		}
	};
}

export function trainingRouter(
	training: Training,
	requireToken: RequestHandler
): Router {
	const router = Router();
	for ( const path of new Set( ROUTES.map( ( route ) => route.path ) ) ) {
		const routes = ROUTES.filter( ( route ) => route.path === path );
		const methods = router.route( path.replace( '{id}', ':id' ) || '/' );
		for ( const route of routes ) {
			const body = route.input === 'piece' ? pieceBody : jsonBody;
			methods[ route.method ](
				...( route.input ? [ body ] : [] ),
				handlerOf( route, training )
			);
		}
		methods.all(
			allowOnly(
				routes
					.map( ( { method } ) => method.toUpperCase() )
					.join( ', ' )
			)
		);
	}
	return Router().use(
		TRAINING_PATH,
		requireToken,
		router,
		( request: Request ) => {
			throw new Failure(
				'not_found',
				`There is no ${ TRAINING_PATH }${ request.path }.`
			);
		}
	);
}
