import type { HouseCard, HousePart } from './contract.ts';

/** A site has one live model, so what only the live one has learned goes back to the default on a promotion. */
export function lostParts( card: HouseCard, live?: HouseCard ): HousePart[] {
	return (
		live?.parts.filter( ( part ) => ! card.parts.includes( part ) ) ?? []
	);
}
