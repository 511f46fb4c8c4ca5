import { statfsSync } from 'node:fs';
import { Failure, messageOf } from '../contract/failure.ts';

/** Better to hear of it now than an hour into the run. */
export function needRoom(
	folder: string,
	gigabytes: number,
	purpose: string
): void {
	const { bavail, bsize } = statfsSync( folder );
	const free = ( bavail * bsize ) / 1e9;
	if ( free < gigabytes ) {
		throw new Failure(
			'disk_full',
			`${ purpose } needs ${ gigabytes.toFixed(
				1
			) } GB in ${ folder }, and ${ free.toFixed(
				1
			) } GB is free. Make room, and run it again.`
		);
	}
}

/** Node, Python and their libraries each have their own words for it. */
export function namingFullDisk( error: unknown ): unknown {
	const cause = /.*(?:ENOSPC|EDQUOT|No space left|quota exceeded).*/i.exec(
		messageOf( error )
	)?.[ 0 ];
	return cause
		? new Failure(
				'disk_full',
				`The disk is full, so no model was written. Make room, and run it again. (${ cause.trim() })`
		  )
		: error;
}
