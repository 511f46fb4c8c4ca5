import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { Failure, messageOf } from '../contract/failure.ts';
import {
	CARD_FILE,
	PART_FILES,
	houseCard,
	housePart,
	type HouseCard,
	type HousePart,
} from '../contract/house.ts';

/** A house model on disk. */
export interface House {
	folder: string;
	name: string;
	parts: HousePart[];
	/** Training has not written it yet while it measures the model. */
	card?: HouseCard;
}

export function filesOf( parts: readonly HousePart[] ): string[] {
	return parts.flatMap( ( part ) =>
		PART_FILES[ part ].map( ( name ) => `${ part }/${ name }` )
	);
}

export function broken( cause: string ): Failure {
	return new Failure(
		'broken_file',
		`The house model is broken: ${ cause }`
	);
}

/** Both a card and an export open with their format. */
export function parseVersioned< T >(
	name: string,
	bytes: Buffer,
	schema: z.ZodType< T >
): T {
	let value: unknown;
	try {
		value = JSON.parse( new TextDecoder().decode( bytes ) );
	} catch ( error ) {
		throw broken( `${ name } is not JSON (${ messageOf( error ) }).` );
	}
	const format: unknown = Reflect.get( Object( value ), 'format' );
	if ( typeof format === 'number' && format > 1 ) {
		throw new Failure(
			'unsupported_file',
			`The house model is in format ${ format }, from a later version. Update this server.`
		);
	}
	const { data, error } = schema.safeParse( value );
	if ( error ) {
		throw broken(
			`${ name } is not as it should be. ${ z
				.prettifyError( error )
				.slice( 0, 300 ) }`
		);
	}
	return data;
}

export function readCard( folder: string ): HouseCard {
	const file = join( folder, CARD_FILE );
	if ( ! existsSync( file ) ) {
		throw broken( `${ CARD_FILE } is missing.` );
	}
	return parseVersioned( CARD_FILE, readFileSync( file ), houseCard );
}

function verify( folder: string, card: HouseCard ): void {
	for ( const path of filesOf( card.parts ) ) {
		const file = join( folder, path );
		if ( ! existsSync( file ) ) {
			throw broken( `${ path } is missing.` );
		}
		const hash = createHash( 'sha256' ).update( readFileSync( file ) );
		if ( hash.digest( 'hex' ) !== card.files[ path ] ) {
			throw broken(
				`${ path } does not match the checksum on its card.`
			);
		}
	}
}

/** Checks each file against the card, and throws a Failure that names the fault. */
export function readHouse( path: string ): House {
	const folder = resolve( path );
	if ( ! statSync( folder, { throwIfNoEntry: false } )?.isDirectory() ) {
		throw new Failure( 'not_found', `${ path } is not a folder.` );
	}
	if ( existsSync( join( folder, CARD_FILE ) ) ) {
		const card = readCard( folder );
		verify( folder, card );
		return { folder, name: card.id, parts: card.parts, card };
	}
	const parts = housePart.options.filter( ( part ) =>
		filesOf( [ part ] ).every( ( file ) =>
			existsSync( join( folder, file ) )
		)
	);
	if ( ! parts.length ) {
		throw new Failure(
			'not_found',
			`${ path } holds no house model. Give the folder that \`train --out\` made.`
		);
	}
	return { folder, name: 'house', parts };
}
