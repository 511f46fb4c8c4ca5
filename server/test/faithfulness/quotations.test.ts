import { expect, test } from 'vitest';
import { readStory } from '../../src/check/story.ts';
import { misquoted } from '../../src/faithfulness/quotations/misquoted.ts';

const ENGLISH = `The mayor, Dana Okoro, defended the closure of the libraries on Monday. “We had no choice,” she said. “The money is gone. It will not come back.”

Union leader Tom Reed called the plan "an act of vandalism". The council's report said the buildings were unsafe.

“I do not accept that,” said Priya Nair, a librarian. Ms Okoro said the vote was 'a very sad day'.`;
const CHINESE =
	'市长陈美华表示：“我们别无选择。”工会主席王建国批评，这是“对文化的破坏”。他还说：“我们会抗争到底。”';

function faults( headline, strictness = 'standard' ) {
	const [ body, lang ] = /\p{sc=Han}/u.test( headline )
		? [ CHINESE, 'zh' ]
		: [ ENGLISH, 'en' ];
	return misquoted(
		headline,
		readStory( body, lang ).passages(),
		lang,
		strictness
	).map( ( { text, message } ) => [ text, message.code, message.args[ 0 ] ] );
}

test.each( [
	'Mayor: “We had no choice”',
	"Okoro: 'The money is gone. It won't come back'",
	"'We Had No Choice,' Says Mayor",
	'Union calls closures ‘act of vandalism’',
	'Reed slams "vandalism"',
	"Librarian: 'I don't accept that'",
	'Mayor says vote is “sad day”',
	'“The money … will not come back”',
	"Critic calls plan 'vandalism'",
	"Mayor's plan angers readers' groups in '90s estates",
	'陈美华：“我们别无选择”',
	'工会主席批评“对文化的破坏”',
	'王建国：「我们会抗争到底」',
] )( '%s is fairly quoted', ( headline ) => {
	expect( faults( headline, 'strict' ) ).toEqual( [] );
} );

test.each( [
	[
		'Mayor: “Nobody reads any more”',
		'Nobody reads any more',
		'quote_absent',
		'Nobody reads any more',
	],
	[ "Closures are 'a disgrace'", 'a disgrace', 'quote_absent', 'a disgrace' ],
	[
		"Mayor: 'We had no alternative'",
		'We had no alternative',
		'quote_altered',
		'We had no choice',
	],
	[
		"Nair: 'I accept that'",
		'I accept that',
		'quote_altered',
		'I do not accept that',
	],
	[ 'Reed: “We had no choice”', 'Reed', 'quote_speaker', 'Dana Okoro' ],
	[
		"Mayor calls plan 'an act of vandalism'",
		'Mayor',
		'quote_speaker',
		'Tom Reed',
	],
	[
		'“The money is gone,” says librarian',
		'librarian',
		'quote_speaker',
		'Dana Okoro',
	],
	[ '陈美华：“我们问心无愧”', '我们问心无愧', 'quote_a', '我们' ],
	[ '陈美华：“我们会抗争到底”', '陈美华', 'quote_speaker', '王建国' ],
	[ '市长称“对文化的破坏”', '市长', 'quote_speaker', '王建国' ],
] )( '%s is not', ( headline, text, code, argument ) => {
	expect( faults( headline ) ).toEqual( [
		[
			text,
			expect.stringContaining( code ),
			expect.stringContaining( argument ),
		],
	] );
} );

test.each( [ "Libraries 'to close over money'", '图书馆“瘦身”引发批评' ] )(
	'%s follows a desk convention, which only a strict site refuses',
	( headline ) => {
		expect( faults( headline ) ).toEqual( [] );
		expect( faults( headline, 'strict' ) ).toHaveLength( 1 );
	}
);

const DISPUTE = `"We had no choice," Mayor Dana Okoro said. "It is a disgrace. It will hurt children," said Tom Reyes, who is running against Okoro.

"The plan is not safe for pupils," Reyes noted. "I am sorry. I was slow. I will resign," Ann Lee said.`;

test.each( [
	[ 'Reyes: "It is a disgrace"' ],
	[ 'Reyes: "The plan is not safe"' ],
	[ 'Plan not "safe for pupils"' ],
	[ 'Okoro branded "a disgrace"' ],
	[ 'Okoro told closures are "a disgrace"' ],
	[ 'Reyes calls plan "a disgrace", Okoro says "no choice"' ],
	[ 'Lee: "I am sorry. I was slow. I will resign"' ],
	[ 'Libraries: "It is a disgrace"' ],
	[ 'Okoro: "It is a disgrace"', 'quote_speaker' ],
	[ 'Okoro: closures are "a disgrace"', 'quote_speaker' ],
	[ 'Libraries: Okoro says plan is "a disgrace"', 'quote_speaker' ],
	[ 'Mayor blasts closures as "a disgrace"', 'quote_speaker' ],
	[ 'Kowalczyk: "It is a disgrace"', 'name_absent' ],
	[ "Plan is 'safe for pupils'", 'quote_altered' ],
	[ "'We had a choice'", 'quote_altered' ],
	[ 'Lee: "I will resign … I am sorry"', 'quote_absent' ],
] )( 'in a dispute, %s gives %s', ( headline, ...codes ) => {
	const passages = readStory( DISPUTE, 'en' ).passages();
	expect(
		misquoted( headline, passages, 'en', 'standard' ).map(
			( { message } ) => message.code
		)
	).toEqual( codes );
} );
