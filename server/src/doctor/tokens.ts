import { constants, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../contract/failure.ts';
import type { Settings } from '../settings.ts';
import { ok, problem, warning, type Finding } from './finding.ts';

/** What fits in a header, and so what the plugin accepts. */
const SENDABLE = /^[!-~]{1,1024}$/;

interface Token {
	finding: Finding;
	/** Only one that can be sent. No finding shows it. */
	value?: string;
}

function checked( subject: string, value: string, origin: string ): Token {
	return SENDABLE.test( value )
		? { value, finding: ok( subject, `From ${ origin }.` ) }
		: {
				finding: problem(
					subject,
					`WordPress cannot send the one in ${ origin }.`,
					'Use up to 1,024 Latin letters, digits and punctuation marks, with no spaces.'
				),
		  };
}

function isOpenToAll( file: string ): boolean {
	// eslint-disable-next-line no-bitwise -- Permissions are bits.
	const mayRead = statSync( file ).mode & constants.S_IROTH;
	return process.platform !== 'win32' && mayRead > 0;
}

/** Unlike the server, it makes no token where there is none. */
function stored( subject: string, file: string ): Token {
	try {
		const value = readFileSync( file, 'utf8' ).trim();
		if ( ! value ) {
			return {
				finding: problem(
					subject,
					`${ file } is empty.`,
					'Delete it to get a new token, and enter that in WordPress.'
				),
			};
		}
		const token = checked( subject, value, file );
		return token.value && isOpenToAll( file )
			? {
					value,
					finding: warning(
						subject,
						`Every user may read ${ file }.`,
						'Set its mode to 600.'
					),
			  }
			: token;
	} catch ( error ) {
		return {
			finding:
				( error as NodeJS.ErrnoException ).code === 'ENOENT'
					? ok(
							subject,
							'None yet for this user. The server makes one when it starts.'
					  )
					: problem(
							subject,
							`${ file } cannot be read: ${ messageOf( error ) }`,
							'Give it to the server’s user, or delete it to get a new token.'
					  ),
		};
	}
}

export function examineTokens( settings: Settings ): {
	findings: Finding[];
	token?: string;
} {
	const read = (
		subject: string,
		given: string | undefined,
		variable: string,
		name: string
	): Token =>
		given
			? checked( subject, given, `HONEST_HEADLINES_${ variable }` )
			: stored( subject, join( settings.configFolder, name ) );
	const editors = read( 'Token', settings.token, 'TOKEN', 'token' );
	const training = read(
		'Training token',
		settings.trainingToken,
		'TRAINING_TOKEN',
		'training-token'
	);
	const isSame = editors.value && editors.value === training.value;
	return {
		token: editors.value,
		findings: [
			editors.finding,
			isSame
				? problem(
						'Training token',
						'It is the same as the editors’ token, which the server refuses.',
						'Choose another.'
				  )
				: training.finding,
		],
	};
}
