import type { Cues } from '../lexicon.ts';
import { phrases, wordList } from '../phrases.ts';

export const cues: Cues = {
	possibility:
		wordList( `could|may|might|can|would|face|faces|facing|risk|risks|possible|possibly|potential|potentially|
		max|maximum|cap|caps|capped|limit|limits|threatens|threatened|feared|eyes|seeks|offers|plans|some|peak|top|?` ),
	comparison:
		wordList( `from|against|compared|versus|vs|than|previous|previously|earlier|before|ago|last year|last month|
		last week|last season|originally|original|used to|now|instead|while|was` ),
	gap: wordList( `by|more|fewer|less|extra|short|shortfall|gap|margin|lead|leads|ahead|behind|over budget|left|remain|
		remains|still|saves|save|off|majority|loses|lose|lost|adds|add|sheds|shed|early|late|longer|shorter|older|younger` ),
	part: wordList( 'of|among|including|total|from' ),
	whole: wordList(
		'total|in all|altogether|target|goal|capacity|workforce|employs'
	),
	addition: wordList(
		'and|plus|another|other|others|more|further|along with|as well as|with|,|;|also|additional|while'
	),
	each: wordList( 'each|apiece|per|every|a head' ),
	relativeYear: phrases( [
		[
			'this year|this season|this summer|this winter|this spring|this fall|this autumn|today|this month|this week|the year',
			0,
		],
		[ 'last year|a year ago|a year earlier|past year|previous year', -1 ],
		[ 'next year|coming year|next summer|next spring|next fall', 1 ],
	] ),
	relativeDate:
		wordList( `this month|last month|next month|this week|last week|next week|today|yesterday|tomorrow|
		monday|tuesday|wednesday|thursday|friday|saturday|sunday` ),
	timeStep: phrases( [
		[ 'ago|earlier|before|past|last|since|low|high', -1 ],
		[ 'later|within|next|in|after|until', 1 ],
	] ),
	age: wordList(
		'turns|turn|turned|aged|age|at|birthday|anniversary|old|dies|dead'
	),
	rate: wordList( 'inflation|growth|pace|decline|increase' ),
	balance: phrases( [
		[ 'profit|profits|surplus|earned|in the black', 'profit' ],
		[ 'loss|losses|deficit|shortfall|in the red', 'loss' ],
	] ),
	neutral:
		wordList( `reach|reaches|reached|hit|hits|get|gets|got|make|makes|made|take|takes|took|see|sees|saw|stand|stands|stood|total|totals|
	report|reports|reported|post|posts|posted|record|records|recorded|set|represents|representing|marking|new|now|people|million|billion|percent` ),
	listed: wordList( `ways|things|tips|reasons|takeaways|lessons|steps|questions|facts|signs|rules|ideas|tricks|myths|mistakes|
		moments|secrets|places|highlights|keys|charts|maps|hacks|habits|examples|trends|answers|stories|books|recipes|quotes|revelations|best|worst|biggest|most` ),
	result: phrases( [
		[
			'beat|beats|defeat|defeats|defeated|win|wins|won|edge|edges|edged|thrash|thrashes|thrashed|rout|routs|routed|crush|crushes|crushed|stun|stuns|stunned|overcame|victory',
			'won',
		],
		[
			'lose|loses|lost|loss|beaten|defeated by|fall to|falls to|fell to',
			'lost',
		],
	] ),
};
