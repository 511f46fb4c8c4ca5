import { expect, test } from 'vitest';
import { tellsOfGrief } from '../../src/headlines/grief.ts';
import { languageOf } from '../../src/text/language.ts';

const isGrief = ( body ) => tellsOfGrief( body, languageOf( body ) );

test.each( [
	'The captain has died.',
	'A man was killed at a game.',
	'Two were killed off the coast.',
	'Floods in the north have cut off the villages.',
	'The bus crashed into a ravine.',
	'A gunman opened fire at the market.',
	'The poet passed away on Monday, and is survived by her son.',
	'The body was found by a walker.',
	'事故造成3死5伤。',
	'警方已确定死者身份。',
	'著名作家昨日辭世，享年90歲。',
	'暴雨引发山洪，村民被困。',
	'一架客機在山區墜毀。',
] )( 'this tells of grief: %s', ( body ) => {
	expect( isGrief( body ) ).toBe( true );
} );

test.each( [
	'The deadline for the bids has passed, and the talks are deadlocked.',
	'The firm is looking for the killer app.',
	'The senators killed the new tax bill.',
	'The deal is dead, and the race is a dead heat.',
	'The office had a flood of complaints after the stock crash.',
	'The minister attacked the plan, which has a fatal flaw.',
	'The protests have died down.',
	'Six people were injured, and nobody has died.',
	'There were no injuries or deaths.',
	'此次故障未造成人员伤亡。',
	'监管不留死角，消除3死角。',
	'手機頻繁死機，公司高層大地震。',
	'机器人质量通过世卫认证。',
] )( 'this only sounds like it: %s', ( body ) => {
	expect( isGrief( body ) ).toBe( false );
} );

test( 'a death far down the story is not what it is about', () => {
	expect(
		isGrief(
			`${ 'The ferry is back. '.repeat( 30 ) }Its builder died in 1970.`
		)
	).toBe( false );
} );
