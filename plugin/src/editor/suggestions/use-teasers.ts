import { useDispatch, useSelect } from '@wordpress/data';
import { store as preferences } from '@wordpress/preferences';

const SCOPE = 'honest-headlines/v1';

interface Teasers {
	/** By the site. PHP enforces it; this only explains it. */
	areAllowed: boolean;
	areOn: boolean;
	turn: ( areOn: boolean ) => void;
}

/** The editor's choice is one of WordPress's own preferences, so it follows them to any post and browser. */
export function useTeasers(): Teasers {
	const areAllowed = window.honestHeadlines?.allowsTeasers ?? true;
	const areWanted = useSelect(
		( select ) => select( preferences ).get( SCOPE, 'teasers' ) !== false,
		[]
	);
	const { set } = useDispatch( preferences );
	return {
		areAllowed,
		areOn: areAllowed && areWanted,
		turn: ( areOn ) => void set( SCOPE, 'teasers', areOn ),
	};
}
