import {
	accessSync,
	constants,
	existsSync,
	statSync,
	statfsSync,
} from 'node:fs';
import { dirname } from 'node:path';
import type { Settings } from '../settings.ts';
import { ok, problem, warning, type Finding } from './finding.ts';

const LOW_GIGABYTES = 3;

/** The server makes a folder when it first needs it, so until then what counts is the one above. */
function nearestExisting( path: string ): string {
	return existsSync( path ) || dirname( path ) === path
		? path
		: nearestExisting( dirname( path ) );
}

function isWritable( folder: string ): boolean {
	try {
		accessSync( folder, constants.W_OK );
		return true;
	} catch {
		return false;
	}
}

function examineFolder(
	subject: string,
	folder: string,
	variable: string,
	loss: string
): Finding {
	const nearest = nearestExisting( folder );
	const elsewhere = `name another folder in HONEST_HEADLINES_${ variable }.`;
	if ( ! statSync( nearest ).isDirectory() ) {
		return problem(
			subject,
			`${ nearest } is a file, not a folder.`,
			`Move it, or ${ elsewhere }`
		);
	}
	if ( ! isWritable( nearest ) ) {
		return warning(
			subject,
			`This user cannot write to ${ nearest }, so ${ loss }.`,
			`Give the server’s user that folder, or ${ elsewhere }`
		);
	}
	const { bavail, bsize } = statfsSync( nearest );
	const free = ( bavail * bsize ) / 1e9;
	const detail = `${ folder }, with ${ free.toFixed( 1 ) } GB free.`;
	return free < LOW_GIGABYTES && variable !== 'CONFIG'
		? warning(
				subject,
				`${ detail } When it is full, ${ loss }.`,
				`Make room, or ${ elsewhere }`
		  )
		: ok( subject, detail );
}

export function examineFolders( settings: Settings ): Finding[] {
	const hasTokens = settings.token && settings.trainingToken;
	return [
		examineFolder(
			'Cache',
			settings.cacheFolder,
			'CACHE',
			'no model can be downloaded or promoted'
		),
		examineFolder(
			'Data',
			settings.dataFolder,
			'DATA',
			'no house model can be trained or imported'
		),
		...( hasTokens
			? []
			: [
					examineFolder(
						'Config',
						settings.configFolder,
						'CONFIG',
						'no token can be made'
					),
			  ] ),
	];
}
