import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { addModel } from '../../src/house/library.ts';
import { Site } from '../../src/house/sites.ts';
import { createApp } from '../../src/http/app.ts';
import { openHouses } from '../../src/http/training/service.ts';
import { Runtime } from '../../src/runtime/runtime.ts';
import { readSettings } from '../../src/settings.ts';
import { scratchFolder, scratchServer } from '../fixtures/scratch.ts';
import { houseFiles } from './models.ts';

export const STORY = {
	headline: 'Harborview to close 14 libraries',
	body: 'Harborview will close 14 libraries next year to fill a hole in its budget, the city council decided on Tuesday. The closures will save $3 million a year.',
};

/** With an empty cache, unless one is given: a house model that is only a ranker needs none. */
export function scratchSettings( overrides = {} ) {
	return {
		...readSettings(),
		cacheFolder: scratchFolder(),
		dataFolder: scratchFolder(),
		device: 'cpu',
		token: 'editors',
		trainingToken: 'admins',
		endpoint: undefined,
		...overrides,
	};
}

export function give( settings, site, ...model ) {
	return addModel(
		houseFiles( ...model ),
		new Site( settings.dataFolder, site ),
		settings
	);
}

export function until( condition, timeout = 240_000 ) {
	return vi.waitUntil( condition, { timeout, interval: 50 } );
}

/** A process that has ended and is yet to be reaped does not count. */
export function isRunning( pid ) {
	try {
		return ! String( execFileSync( 'ps', [ '-o', 'stat=', '-p', pid ] ) )
			.trim()
			.startsWith( 'Z' );
	} catch {
		return false;
	}
}

export function filesHolding( folder, text ) {
	return (
		existsSync( folder )
			? readdirSync( folder, { recursive: true, withFileTypes: true } )
			: []
	)
		.filter( ( entry ) => entry.isFile() )
		.map( ( entry ) => join( entry.parentPath, entry.name ) )
		.filter( ( file ) => readFileSync( file ).includes( text ) );
}

/** `as( site )` calls the server as that site's admin and editors. */
export function clientOf( url, settings ) {
	const send = async ( method, path, body, token ) => {
		const isPiece = Buffer.isBuffer( body );
		const response = await fetch( url + path, {
			method,
			headers: {
				authorization: `Bearer ${ token }`,
				'content-type': `application/${
					isPiece ? 'octet-stream' : 'json'
				}`,
			},
			body: isPiece ? body : JSON.stringify( body ),
		} );
		return response.headers.get( 'content-type' ).includes( 'json' )
			? response.json()
			: Buffer.from( await response.arrayBuffer() );
	};
	const as = ( site ) => {
		const call = ( method, path, body = undefined ) =>
			send(
				method,
				`/v1/training${ path }${
					path.includes( '?' ) ? '&' : '?'
				}${ new URLSearchParams( { site } ) }`,
				body,
				settings.trainingToken
			);
		const upload = async ( content, name = 'posts.jsonl' ) => {
			const { id } = await call( 'POST', '/uploads', { name } );
			const bytes = Buffer.from( content );
			expect(
				await call( 'PUT', `/uploads/${ id }?offset=0`, bytes )
			).toMatchObject( { bytes: bytes.length } );
			return id;
		};
		return {
			call,
			upload,
			promote: ( id, input = {} ) =>
				call( 'POST', `/models/${ id }/promote`, input ),
			check: ( input = {} ) =>
				send(
					'POST',
					'/v1/check',
					{ ...STORY, site, ...input },
					settings.token
				),
			suggest: ( input = {} ) =>
				send(
					'POST',
					'/v1/suggest',
					{ body: STORY.body, site, ...input },
					settings.token
				),
			jobWhen: ( condition, timeout = undefined ) =>
				until( async () => {
					const { job } = await call( 'GET', '' );
					return job && condition( job ) && job;
				}, timeout ),
		};
	};
	return { as, send };
}

export async function startServer( settings, options = {} ) {
	const runtime = new Runtime( settings, { whileDownloading: 'refuse' } );
	const houses = openHouses( runtime, settings, options );
	const close = async () => {
		await houses.close();
		runtime.close();
	};
	onTestFinished( close );
	const url = await scratchServer(
		createApp( {
			engine: houses.engineFor(),
			engineFor: houses.engineFor,
			training: houses.router,
			health: () => runtime.health(),
			token: settings.token,
		} )
	);
	return { ...clientOf( url, settings ), close };
}
