import { readFileSync } from 'node:fs';
import { isDebian } from '../site/core/from-debian.ts';

/** Such as `bookworm`. Undefined on any other system. */
export function debianSuite(): string | undefined {
	return isDebian()
		? /^VERSION_CODENAME=(\w+)$/m.exec(
				readFileSync( '/etc/os-release', 'utf8' )
		  )?.[ 1 ]
		: undefined;
}
