import { statSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { Option, type Command } from 'commander';
import { Failure } from '../../contract/failure.ts';
import { parseInput } from '../../contract/parse.ts';
import { Site, listSites } from '../../house/sites.ts';
import { readSettings } from '../../settings.ts';
import { describeModels } from '../house-list.ts';
import { siteOption } from '../model-option.ts';
import { withHouses } from '../with-engine.ts';

const byOption = new Option(
	'--by <name>',
	'for the record (default: your user name)'
);

// Each action imports its own modules, so that the other commands start without them.
const library = () => import( '../../house/library.ts' );
const exportFile = () => import( '../../house/export-file.ts' );
const promotion = () => import( '../../house/promotion.ts' );
const contract = () => import( '../../contract/training.ts' );

function siteOf( name?: string ): Site {
	return new Site( readSettings().dataFolder, name );
}

function userName(): string {
	try {
		return userInfo().username;
	} catch {
		// A container's user may have no name.
		return '';
	}
}

function isFolder( path: string ): boolean | undefined {
	return statSync( path, { throwIfNoEntry: false } )?.isDirectory();
}

function list( { site, json }: { site?: string; json?: boolean } ): void {
	const sites =
		site === undefined
			? listSites( readSettings().dataFolder )
			: [ siteOf( site ) ];
	for ( const one of sites ) {
		console.log(
			json
				? JSON.stringify( { site: one.name, ...one.models() } )
				: describeModels( one.name, one.models() )
		);
	}
	if ( ! sites.length ) {
		console.error( 'No site has a house model. `house import` adds one.' );
	}
}

async function importModel(
	path: string,
	{ site }: { site?: string }
): Promise< void > {
	if ( isFolder( path ) === undefined ) {
		throw new Failure( 'not_found', `${ path } does not exist.` );
	}
	const { addModel } = await library();
	const { readExport, readExportFolder } = await exportFile();
	const files = isFolder( path )
		? readExportFolder( path )
		: await readExport( path );
	console.log(
		( await addModel( files, siteOf( site ), readSettings() ) ).id
	);
}

async function exportTo(
	model: string,
	file: string,
	{ site }: { site?: string }
): Promise< void > {
	const { exportModel } = await exportFile();
	const folder = isFolder( model ) ? model : siteOf( site ).find( model );
	writeFileSync( file, await exportModel( folder ) );
}

function sayLive( site: Site ): void {
	console.error( `${ site.state().live } is live.` );
}

export function register( program: Command ): void {
	const house = program
		.command( 'house' )
		.description(
			'list, promote, roll back, export and import house models'
		);
	const command = ( usage: string, description: string ): Command =>
		house
			.command( usage )
			.description( description )
			.addOption( siteOption );

	command( 'list', 'list the models of every site, or of one' )
		.option( '--json', 'print one JSON line for each site, with the cards' )
		.action( list );

	command(
		'import <path>',
		'add an exported file or a trained folder, and print its id'
	).action( importModel );

	command(
		'export <model> <file>',
		'write a model, by id or folder, as one file'
	).action( exportTo );

	command(
		'promote <id>',
		'make a model live, or `default`; running servers follow'
	)
		.option( '--override', 'even if it measured less faithful' )
		.addOption( byOption )
		.action( async ( id: string, { site, by = userName(), override } ) => {
			const { promote } = await promotion();
			const input = parseInput( ( await contract() ).promoteInput, {
				by,
				override,
			} );
			await withHouses( ( houses ) =>
				promote( id, siteOf( site ), houses, input )
			);
			sayLive( siteOf( site ) );
		} );

	command( 'rollback', 'return to the model that was live before' )
		.addOption( byOption )
		.action( async ( { site, by = userName() } ) => {
			const { rollBack } = await promotion();
			const input = parseInput( ( await contract() ).rollbackInput, {
				by,
			} );
			await withHouses( ( houses ) =>
				rollBack( siteOf( site ), houses, input )
			);
			sayLive( siteOf( site ) );
		} );

	command( 'delete <id>', 'delete a model that is not live' ).action(
		async ( id: string, { site } ) =>
			( await library() ).deleteModel(
				id,
				siteOf( site ),
				readSettings()
			)
	);

	house
		.command( 'token' )
		.description( 'print the token of the training routes' )
		.action( async () => {
			const { trainingTokenOf } = await import(
				'../../http/training/token.ts'
			);
			console.log( trainingTokenOf( readSettings() ) );
		} );
}
