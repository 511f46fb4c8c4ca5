import { DEFAULT_MODEL } from '../contract/check.ts';
import { messageOf } from '../contract/failure.ts';
import { readHouse } from '../house/folder.ts';
import { listSites, type Site } from '../house/sites.ts';
import { ok, problem, type Finding } from './finding.ts';

const SUBJECT = 'House models';

function examineSite( site: Site, live: string ): Finding {
	const name = JSON.stringify( site.name );
	try {
		readHouse( site.find( live ) );
		return ok(
			SUBJECT,
			`${ live } is live on the site ${ name }, and its files are whole.`
		);
	} catch ( error ) {
		return problem(
			SUBJECT,
			`${ live } is live on the site ${ name }. ${ messageOf( error ) }`,
			`Run \`honest-headlines house rollback --site ${ name }\`, or restore ${ site.folder } from a backup.`
		);
	}
}

export function examineHouses( dataFolder: string ): Finding[] {
	try {
		const findings = listSites( dataFolder ).flatMap( ( site ) => {
			const { live } = site.state();
			return live === DEFAULT_MODEL ? [] : examineSite( site, live );
		} );
		return findings.length ? findings : [ ok( SUBJECT, 'None is live.' ) ];
	} catch ( error ) {
		return [
			problem(
				SUBJECT,
				messageOf( error ),
				'Check its owner, or restore it from a backup.'
			),
		];
	}
}
