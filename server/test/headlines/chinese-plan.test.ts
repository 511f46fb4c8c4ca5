import { expect, test } from 'vitest';
import { planOf } from '../../src/headlines/chinese/plan.ts';

const NEWS = '北港码头启用';
const WITH_BRIDGES = `${ NEWS }，采用全电动登船桥`;
const WITH_SAILINGS = `${ NEWS }，每天往返十六个班次`;
const WITH_FARES = `${ NEWS }，首月票价一律打对折`;
const ASIDE = '附近停车场仍在施工';

const CHOICES = (
	[
		[ NEWS, 0.95 ],
		[ WITH_BRIDGES, 0.9 ],
		[ WITH_SAILINGS, 0.85 ],
		[ WITH_FARES, 0.8 ],
		[ ASIDE, 0.1 ],
	] as const
 ).map( ( [ headline, usable ] ) => ( {
	headline,
	usable,
	merit: usable - 1,
	isTeaser: false,
} ) );

function planned( options = {} ): string[] {
	return planOf( CHOICES, {
		count: 5,
		shown: [],
		keepsBest: false,
		...options,
	} ).plan.map( ( { headline } ) => headline );
}

test( 'the bare news gives way to three longer forms, and no doubtful fourth is added', () => {
	expect( planned() ).toEqual( [ WITH_BRIDGES, WITH_SAILINGS, WITH_FARES ] );
} );

test( 'an editor who wants one gets the best', () => {
	expect( planned( { count: 1 } ) ).toEqual( [ NEWS ] );
} );

test( 'the best can be kept, whatever it shuts out', () => {
	expect( planned( { keepsBest: true } ) ).toEqual( [ NEWS, ASIDE ] );
} );

test( 'nothing is planned that is like a headline already shown', () => {
	expect( planned( { shown: [ WITH_BRIDGES ] } ) ).toEqual( [
		WITH_SAILINGS,
		WITH_FARES,
		ASIDE,
	] );
	expect( planned( { shown: [ NEWS, ASIDE ] } ) ).toEqual( [] );
} );
