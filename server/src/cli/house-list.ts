import type { Comparison, HouseCard } from '../contract/house.ts';
import type { SiteModels } from '../contract/training.ts';
import { printable } from './report.ts';

function changeIn( { change: { value } }: Comparison ): string {
	return `${ value > 0 ? '+' : '' }${ value.toFixed( 1 ) }`;
}

function lineOf(
	{ id, created, data, report }: HouseCard,
	live: string
): string {
	const { likeness, faithfulness } = report.measures;
	return [
		`${ id === live ? '*' : ' ' } ${ id }`,
		created.slice( 0, 10 ),
		`${ data.kept } posts`,
		`likeness ${ changeIn( likeness ) } and faithfulness ${ changeIn(
			faithfulness
		) } against ${ report.against }`,
		...( report.lessFaithful ? [ 'LESS FAITHFUL' ] : [] ),
	].join( '  ' );
}

export function describeModels(
	site: string,
	{ live, previous, models }: SiteModels
): string {
	const back = previous ? ` A rollback returns to ${ previous }.` : '';
	return [
		`Site ${ JSON.stringify( site ) }: ${ live } is live.${ back }`,
		...models.map( ( card ) => lineOf( card, live ) ),
	]
		.map( ( line ) => printable( line ) )
		.join( '\n' );
}
