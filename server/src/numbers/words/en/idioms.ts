import { wordList } from '../phrases.ts';

const PATTERNS = [
	'9/11|7/7|24[/-]7|20/20|50[/-]50|9-1-1|(?<![$£€,.]|\\d )(?:(?<=(?:calls?|call(?:ed|ing)|dials?|dial+(?:ed|ing)|phoned?|texts?|to|porsche) )911|911(?= (?:call|operator|dispatch|tape|audio|system|outage|service|cent)))(?![,. ]\\d)|9[ -]to[ -]5(?! ?[a-z]*[%\\d])|401 ?\\(?k\\)?s?|(?:7|seven)-eleven|7-11|catch[ -]22',
	'4x4s?|20th century (?:fox|studios)|(?:10|11) downing street|60 minutes(?= interview)',
	'(?:any|every|some|this|that|which|the|each)[ -]one(?![ -](?:hundred|thousand|million|billion|year|month|day|hour|percent|in |dead|killed))',
	"one(?:'s| another| of(?! every)| by one| day(?= (?:we|i|you|he|she|they|it)\\b))|one[ -](?:off|on[ -]one|to[ -]one|sided|way|stop|time|up|size|liner)",
	'(?:day|square|formula|air force|marine|xbox|capital|loved|all in)[ -]one(?![ -](?:hundred|thousand|million|billion))',
	'first[ -](?:aid|lady|ladies|family|minister|responders?|class|hand|degree|name|person|look|things?|amendment|nations?)|(?:at|safety|america) first',
	'second[ -](?:thoughts?|hand|guess(?:es|ed|ing)?|nature|fiddle|wind|chances?|class|degree|opinion|amendment|to none|world war)|(?:split|per)[ -]second',
	'third[ -](?:party|parties|world|degree|rate|wheel|reich)|fourth (?:estate|wall)|fifth (?:column|avenue)|sixth (?:sense|form)|seventh heaven|(?:eleventh|11th)[ -]hour|(?:pleads?|takes?) the (?:fifth|5th)',
	'doubl(?:e[sd]?|ing)[ -](?:down|up|as|back|standards?|agent|check|decker|edged|take|whammy|dip|digits?|life|jeopardy|blow)|triple[ -](?:crown|jump|lock|threat|digits?)|thinks? twice',
	'half[ -](?:time|way|baked|hearted|mast|staff|term|brother|sister|marathon|measures?|truths?|naked|full|empty)|(?:first|second|1st|2nd|other|better)[ -]half(?= (?:goal|of the (?:game|match)))',
	'thanks a million|one in a million(?= (?:chance|shot))|(?:looks?|feels?|felt|looked) like a million|million[ -]dollar (?:question|smile|view)|dime a dozen',
	'ground zero|net[ -]zero|zero[ -](?:tolerance|hours?|sum|day|in on|emissions?|covid)|cloud (?:nine|9)|nine lives|whole nine yards|to the nines|high[ -]fives?|on all fours|two cents|two[ -]faced|takes two|(?:two|three) cheers|sixes and sevens|six feet under|big (?:three|four|five|ten)|(?:six|five) nations|seven seas',
];

export const idioms = new RegExp(
	`\\b(?:${ PATTERNS.join( '|' ) })(?![a-z\\d])`,
	'g'
);

export const naming =
	wordList( `route|highway|interstate|motorway|junction|flight|channel|radio|terminal|gate|platform|pier|ward|room|
	article|section|chapter|title|clause|rule|proposition|prop|resolution|schedule|version|episode|season|series|
	category|cat|phase|stage|tier|level|type|grade|class|division|league|group|zone|district|unit|reactor|block|game|
	apollo|artemis|voyager|falcon|soyuz|boeing|airbus|windows|iphone|ipad|ios|android|galaxy|pixel|playstation|xbox|model|
	formula|area|studio|motel|forever|maroon|blink|covid|fortune|ftse|s&p|nasdaq|nikkei|dax|cac|russell|indy|daytona|ligue|war` );
