import { loginLink, type SiteDetails } from '../site/site.ts';

export function welcome( site: SiteDetails, serverUrl: string ): string {
	const [ first, ...others ] = site.drafts;
	return [
		'',
		'Honest Headlines is running. This link logs you in:',
		'',
		`  ${ loginLink( site, first?.id ) }`,
		'',
		'In the editor, press the H in the top bar, or change the number in the title.',
		'',
		...( others.length ? [ 'More drafts:' ] : [] ),
		...others.map(
			( { id, title } ) => `  ${ title }\n  ${ loginLink( site, id ) }\n`
		),
		`WordPress  ${ site.url }/wp-admin/`,
		`Training   ${ site.url }/wp-admin/tools.php?page=honest-headlines-house`,
		`Log-in     ${ site.admin.username } / ${ site.admin.password }`,
		`Server     ${ serverUrl }`,
		'',
		'Press Ctrl-C to stop. Your posts are kept.',
	].join( '\n' );
}
