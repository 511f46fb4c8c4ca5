import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
	checkNumbers,
	readArticle,
	valueProcessModel,
} from '../../src/numbers/index.ts';

export const model = valueProcessModel.parse(
	JSON.parse(
		readFileSync(
			new URL(
				'../../../models/value-process/weights.json',
				import.meta.url
			),
			'utf8'
		)
	)
);

export const langOf = ( text: string ) =>
	/\p{sc=Han}/u.test( text ) ? 'zh' : 'en';

export function findingsOf( headline: string, body: string, withModel = true ) {
	return checkNumbers(
		headline,
		readArticle( body, langOf( body ) ),
		withModel ? model : undefined
	);
}

export function flagsOf( headline: string, body: string, withModel = true ) {
	return findingsOf( headline, body, withModel ).filter(
		( { status } ) => status !== 'supported'
	);
}

/**
 * A rule, a body, and a headline in which `{right|wrong}` gives two versions. The wrong one must
 * be flagged, with the message code and the fix if they are given.
 */
type Rule = [
	name: string,
	body: string,
	headline: string,
	code?: string,
	fix?: string,
];

export function testRules( title: string, rules: Rule[] ) {
	describe( title, () => {
		test.each(
			rules.map( ( [ name, body, headline, code, fix ] ) => ( {
				name,
				body,
				headline,
				code,
				fix,
			} ) )
		)( '$name', ( { body, headline, code, fix } ) => {
			const [ right, wrong ] = [ '$1', '$2' ].map( ( side ) =>
				headline.replace( /\{(.*?)\|(.*?)\}/g, side )
			);
			expect( flagsOf( right, body ) ).toEqual( [] );
			expect( flagsOf( right, body, false ) ).toEqual( [] );
			expect( findingsOf( right, body ) ).not.toEqual( [] );
			expect( flagsOf( wrong, body )[ 0 ] ).toMatchObject( {
				...( code && { message: { code } } ),
				...( fix && { fix } ),
				evidence: expect.any( Array ),
			} );
		} );
	} );
}
