import type { Language } from '../contract/shared.ts';
import { fold } from '../numbers/read/fold.ts';

function anyOf( patterns: string, edge = '' ): RegExp {
	const choices = patterns.trim().split( /\s*\n\s*|\s+\|\s+/ );
	return new RegExp( `${ edge }(?:${ choices.join( '|' ) })${ edge }`, 'gu' );
}

const THING =
	'(?:bill|deal|plan|project|proposal|measure|legislation|amendment|merger|talks|idea|rule|law|program(?:me)?|tax|job|app|product|service|feature|game|battery|engine|phone|rumou?r|story|weed|germ|cell|bacteria)s?';
const VEHICLE =
	'(?:plane|jet|air|airliner|aircraft|helicopter|train|rail|bus|coach|car|lorry|truck|motorcycle|ferry|boat|ship|highway|motorway)s?';

interface Words {
	/** How much of the body tells what the story is about, in characters. */
	opening: number;
	/** Phrases that only sound like grief. */
	figurative: RegExp;
	grief: RegExp;
}

// The text is folded first: lower case, and simplified characters.
const WORDS: Record< Language, Words > = {
	en: {
		opening: 400,
		figurative: anyOf(
			String.raw`
			(?:nobody|no[ -]one|none)(?: (?:has|had|was|were|been))* (?:died|killed|(?:seriously|badly) (?:injured|hurt)) | (?:no|without)(?: reports of| \w+ or)? (?:deaths?|fatalities|casualties)
			dead[ -](?:end|heat|last|wrong|right|serious|ball|zone|weight|set|sea|letter|on arrival|in the water)s?
			(?:grateful|walking) dead | dead ${ THING } | ${ THING } (?:is|was|are|were|has|have|had)(?: \w+)? (?:dead|died|killed)
			${ THING } (?:died|dies) | (?:died|dies) (?:down|out(?! of)|away|in (?:committee|the senate|congress))
			death (?:knell|spiral|tax|taxes|valley|star|metal|panels?) | sudden[ -]death (?:play-?off|overtime|round) | (?:bored|scared|sick) to death
			kill(?:s|ed|ing) (?:off(?! the coast)|(?:(?!(?:\w+ed|at|in|on|by|after|during|near|when|as) )[\w'-]+ ){0,3}${ THING }) | \w+-killing | (?:make|makes|made|making) a killing
			killer (?:app|feature|whale|instinct|deal|blow|idea|robot)s? | fatal(?:ly)? (?:flaw|flawed|error|blow|mistake)s?
			(?:political|career|economic|commercial|electoral) (?:suicide|earthquake|disaster|tsunami) | (?:pr|public relations) disaster
			(?:tsunami|avalanche|floods?) of | flood(?:ed|ing) (?:with|into|back|the market|social media) | drown\w* (?:out|in debt)
			disaster recovery | shooting (?:star|guard|percentage|schedule|up|the film|a film)s? | photo shoot\w*`,
			'\\b'
		),
		grief: anyOf(
			String.raw`
			dead | deadl(?:y|iest) | deaths? | die[ds] | kill(?:ed|s|ings?) | (?:serial|suspected|convicted) killer | murder\w* | homicides? | manslaughter | slain
			drown(?:ed|s|ings?) | suicides? | overdos\w+ | fatal\w* | passed away | obituary | funerals? | mourn\w* | survived by | lost (?:his|her|their) li(?:fe|ves)
			(?:body|bodies|remains) (?:was |were |has been |have been )?(?:found|recovered) | perish(?:ed|es) | casualties | assassinat\w+
			massacre\w* | genocide | gunm[ae]n | shootings? | (?:opened|opens) fire | gunned down | raped? | (?:house|apartment|factory) fires? | stabb(?:ed|ings?) | bombings? | (?:air|missile|drone) ?strikes?
			(?:terror|terrorist|knife|bomb|gun|acid|rocket|missile|chemical) attacks? | hostages? | (?:critically|seriously|badly) (?:injured|wounded|hurt)
			(?:earth)?quakes? | tsunamis? | (?:natural|humanitarian|nuclear|mining) disasters? | disaster (?:area|zone|relief)s? | famine | wildfires? | bushfires?
			hurricane | typhoons? | cyclones? | tornado(?:es)? | mudslides? | avalanches? | floods | flooding | flood ?waters? | (?:flash|the|a) flood
			${ VEHICLE } (?:has )?(?:crash\w*|collision|collided|wreck|sank|overturned) | derailment | capsiz\w+ | shipwreck\w*`,
			'\\b'
		),
	},
	zh: {
		opening: 150,
		figurative: anyOf( String.raw`
			(?:无|没有|未)(?:造成|发生|有)?(?:人员?)?(?:伤亡|死亡)
			死(?:角|机|板|磕|守|循环|胡同|忠|党|穴|结|锁|心|死|对头|记硬背|灰复燃|海|亡谷|亡之组)
			(?:人事|高层|行业|政坛|股市|管理层)大?地震 | 灾难(?:片|恢复|性遗忘) | 自杀式(?:降价|竞争|营销) | 洪水猛兽 | (?:金融|舆论)海啸` ),
		grief: anyOf( String.raw`
			死亡 | 死者 | 死伤 | 死难 | 死于 | 死因 | [致猝惨害杀溺炸烧撞打砍刺]死 | [\d一二两三四五六七八九十多]人?死 | [遇罹]难 | 遇害 | 身亡 | 丧[生命] | 伤亡 | 殉职 | 英勇牺牲
			(?:去|逝|辞|离|过)世(?![界纪卫贸行预俱锦]) | 病[逝故] | 享年 | 讣告 | 遗体 | 尸体 | 葬礼 | [哀追]悼 | 悼念 | 自杀 | 轻生 | 坠[楼亡] | 溺[水亡]
			[谋凶枪屠]杀 | 杀[害人] | 命案 | 性侵 | 强奸 | 枪击 | 恐袭 | 恐怖袭击 | 空袭 | 人质(?![疑量押询检]) | 重伤(?!害)
			地震 | 强震 | 海啸 | 灾[难区民情] | [洪水火风雪旱受]灾 | 洪[水涝] | 山洪 | 山火(?![锅车箭]) | 泥石流 | 山体滑坡 | 龙卷风 | [空矿海]难 | 坠[机毁] | 车祸 | 沉船 | 翻沉 | 发生爆炸 | 爆炸事故 | 坍塌 | 踩踏事` ),
	},
};

/** Whether a story opens with a death or a disaster. It reads words, not sense, and errs towards tact. */
export function tellsOfGrief( body: string, lang: Language ): boolean {
	const { opening, figurative, grief } = WORDS[ lang ];
	return (
		fold( body.trimStart().slice( 0, opening ) )
			.replace( figurative, '·' )
			.search( grief ) >= 0
	);
}
