/** A report compares a model with the one that was live at the time, which may be live no longer. */
import { DEFAULT_MODEL } from '../contract/check.ts';
import type { HouseCard } from '../contract/house.ts';
import type { Site } from './sites.ts';

/** The model's card, that of the one it was compared with, and so on. */
function lineageOf( id: string, cards: HouseCard[] ): HouseCard[] {
	const card = cards.find( ( one ) => one.id === id );
	const others = cards.filter( ( one ) => one !== card );
	return card ? [ card, ...lineageOf( card.report.against, others ) ] : [];
}

function gainOf( lineage: HouseCard[] ): number {
	return lineage.reduce(
		( sum, { report } ) => sum + report.measures.faithfulness.change.value,
		0
	);
}

/** Why promoting a model needs an override, if it does. Both it and the live one are traced back to where they part. `fallback` serves a site that has none live. */
export function whyOverride(
	id: string,
	site: Site,
	fallback: string
): string | undefined {
	if ( id === DEFAULT_MODEL ) {
		return undefined;
	}
	site.find( id );
	const chosen = site.state().live;
	const live = chosen === DEFAULT_MODEL ? fallback : chosen;
	const cards = site.cards();
	const [ all, allOfLive ] = [
		lineageOf( id, cards ),
		lineageOf( live, cards ),
	];
	const own = all.filter( ( card ) => ! allOfLive.includes( card ) );
	const loss = own.find( ( { report } ) => report.lessFaithful );
	if ( loss ) {
		const subject =
			loss.id === id
				? id
				: `${ id } was compared with ${ loss.id }, which`;
		return `${ subject } measured less faithful than ${ loss.report.against }.`;
	}
	const ofLive = allOfLive.filter( ( card ) => ! all.includes( card ) );
	const origin = own.at( -1 )?.report.against ?? id;
	if ( origin !== ( ofLive.at( -1 )?.report.against ?? live ) ) {
		// With no card, loading it gives the better message.
		return all.length
			? `No reports link ${ id } to ${ live }, since a model that one of them was compared with is not here. It may be less faithful.`
			: undefined;
	}
	const shortfall = Number(
		( gainOf( ofLive ) - gainOf( own ) ).toFixed( 1 )
	);
	return shortfall > 0
		? `By their reports, ${ id } is ${ shortfall } points less faithful than ${ live }.`
		: undefined;
}
