import type { Lexicon } from '../lexicon.ts';
import { phrases, wordList } from '../phrases.ts';
import { cues } from './cues.ts';
import { idioms, naming } from './idioms.ts';
import { unitsAfter, unitsBefore } from './units.ts';

export const PEOPLE =
	`man|woman|boy|girl|child|baby|teen|teenager|person|driver|passenger|pilot|worker|officer|policeman|soldier|
	student|pedestrian|cyclist|motorcyclist|firefighter|guard|suspect|gunman|civilian|resident|tourist|wife|husband|son|daughter|
	mother|father|brother|sister|friend|girlfriend|boyfriend|toddler|infant|adult`.replace(
		/\s/g,
		''
	);

const NOT_COUNTED =
	`a|an|the|and|or|but|to|of|in|on|at|by|for|from|with|as|after|before|over|into|than|that|who|which|when|while|
	is|are|was|were|has|have|had|will|would|could|may|said|says|per|last|this|next|if|so|since|during|amid|against|ago|it|he|she|they`.replace(
		/\s/g,
		''
	);

export const english: Lexicon = {
	idioms,
	naming,
	unitsBefore,
	unitsAfter,
	hedgesBefore: phrases( [
		[
			'about|around|roughly|approximately|some|an estimated|estimated|circa|near|nears|nearing|close to|~|more or less',
			'about',
		],
		[
			`more than|over|just over|well over|above|at least|no fewer than|no less than|upwards of|upward of|in excess of|greater than|higher than|
			tops|topped|topping|exceed|exceeds|exceeded|exceeding|surpass|surpasses|surpassed|passes|past|beyond|>`,
			'over',
		],
		[ 'less than|fewer than|under|below|lower than|within|<', 'under' ],
		[
			'nearly|almost|just under|just below|just shy of|just short of|approaching|approaches|not quite',
			'nearly',
		],
		[
			'up to|as many as|as much as|as high as|at most|no more than|a maximum of|maximum of',
			'ceiling',
		],
	] ),
	hedgesAfter: phrases( [
		[
			'+|plus|or more|or older|or higher|and over|and older|and above|odd',
			'over',
		],
		[ 'or so|ish', 'about' ],
		[ 'or less|or fewer|or younger|and under', 'under' ],
	] ),
	negatives: wordList( 'minus|negative' ),
	periodsBefore: phrases( [
		[ 'hourly', 'hour' ],
		[ 'daily', 'day' ],
		[ 'weekly', 'week' ],
		[ 'monthly', 'month' ],
		[ 'quarterly', 'quarter' ],
		[ 'annual|yearly', 'year' ],
	] ),
	periodsAfter: phrases( [
		[ 'an hour|per hour|each hour|every hour|hourly|/hour|/hr', 'hour' ],
		[
			'a day|per day|each day|every day|daily|/day|a night|per night',
			'day',
		],
		[ 'a week|per week|each week|every week|weekly|/week', 'week' ],
		[
			'a month|per month|each month|every month|monthly|/month|/mo|month on month',
			'month',
		],
		[
			'a quarter|per quarter|each quarter|every quarter|quarterly',
			'quarter',
		],
		[
			'a year|per year|each year|every year|per annum|annually|yearly|annual|/year|/yr|year on year|year over year',
			'year',
		],
	] ),
	movements: phrases( [
		[
			`up|rise|rises|rose|risen|rising|increase|increases|increased|increasing|grow|grows|grew|grown|growing|growth|gain|gains|gained|
			jump|jumps|jumped|climb|climbs|climbed|soar|soars|soared|surge|surges|surged|leap|leaps|leapt|spike|spikes|spiked|rallies|rallied|
			raise|raises|raised|raising|hike|hikes|hiked|lift|lifts|lifted|boost|boosts|boosted|expand|expands|expanded|add|adds|added|rockets|swells`,
			'up',
		],
		[
			`down|fall|falls|fell|fallen|falling|drop|drops|dropped|dropping|decline|declines|declined|decrease|decreases|decreased|dip|dips|dipped|
			slip|slips|slipped|slide|slides|slid|plunge|plunges|plunged|plummet|plummets|plummeted|tumble|tumbles|tumbled|sink|sinks|sank|slump|slumps|slumped|
			shrink|shrinks|shrank|shrunk|contracted|cut|cuts|cutting|slash|slashes|slashed|lower|lowers|lowered|reduce|reduces|reduced|reduction|
			trim|trims|trimmed|shed|sheds|eases|eased|slows|slowed|dives|dived|lose|loses|lost|gave up|gives up`,
			'down',
		],
	] ),
	movementsAfter: phrases( [
		[
			'rise|increase|jump|gain|growth|surge|spike|hike|raise|boost|higher|pay rise|pay raise|price rise|price hike',
			'up',
		],
		[
			'fall|drop|decline|decrease|dip|plunge|slump|cut|reduction|discount|lower|fewer|less|cheaper|off|pay cut|price cut',
			'down',
		],
	] ),
	roles: phrases( [
		[
			'from|against|compared with|compared to|versus|vs|vs.|previously|instead of',
			'start',
		],
		[ 'by', 'change' ],
		[
			'to|to just|to only|to a record|at|hit|hits|reach|reaches|reached',
			'level',
		],
	] ),
	outcomes: phrases( [
		[
			'dead|die|dies|died|death|deaths|death toll|toll at|toll hits|toll rises|toll climbs|toll reaches|toll tops|kill|kills|killed|killing|fatalities|lives|bodies|slain|drown|drowns|drowned|perished|murdered',
			'dead',
		],
		[
			'injured|injures|injure|injuring|injuries|hurt|hurts|wounded|wounds|wounding',
			'injured',
		],
		[
			'casualties|killed or injured|killed or wounded|dead or injured|dead or missing|dead and injured|killed and injured',
			'casualty',
		],
		[ 'missing|unaccounted', 'missing' ],
		[ 'rescued|rescues|rescue|survivors|survived|survive', 'rescued' ],
		[ 'evacuated|evacuates|displaced|displaces|homeless', 'displaced' ],
		[ 'arrested|arrests|arrest|detained|detains', 'arrested' ],
		[ 'infected|infects|infections|sickened|sickens|ill|sick', 'ill' ],
	] ),
	people: wordList( `${ PEOPLE }|${ PEOPLE.replaceAll(
		'|',
		's|'
	) }s|people|men|women|children|kids|babies|others|staff|employees|
		troops|voters|fans|visitors|patients|victims|pupils|migrants|refugees|protesters|users|customers|members|inhabitants|americans` ),
	counted: new RegExp(
		`(?: of (?:the|its|their|his|her)(?= ))?((?:[ -](?!(?:${ NOT_COUNTED })\\b)[a-z]{2,20}\\b){1,3})`,
		'y'
	),
	plural: / (?!(?:was|has|is|as|this|its|his|plus|less|across|dies|says)\b)(?:[a-z]{2,20}s|people|men|women|children|staff|dead|killed)\b/y,
	rangeLink: /^(?: ?[-~] ?|[ -](?:to|or|and)[ -])$/,
	reach: 36,
	cues,
};
