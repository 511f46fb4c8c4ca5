/** Cuts a Chinese sentence into the clauses that a headline could be made of. */

const ASIDE = /（[^（）]*）|\([^()]*\)|【[^【】]*】|\[[^[\]]*\]/g;
const DATELINE =
	/^.{0,20}?\d+ ?日 ?(?:消息|[电電讯訊])[，,：:\s]*|^.{0,8}?(?:[讯訊]|消息|[获獲]悉)[，,：:\s]+|^\d+[.、]\s*/;
const DATE = '(?:\\d{4} ?年 ?)?(?:\\d+ ?月 ?)?\\d+ ?日';
const DAY = `(?:[当當]地[时時][间間]|北京[时時][间間])?(?:[于於]|在)?(?:${ DATE }|[今昨][日天]|近日|日前|[本上]?(?:[周週]|星期)[一二三四五六日])(?:[上下]午|晚[间間上]?|凌晨)?`;
const WHEN_IT_HAPPENED = new RegExp(
	`^${ DAY }(?![起至到前后後的-])|${ DAY }(?=宣布|宣佈|表示|[发發][布佈表]|公[布佈告]|[举舉]行|[说說称稱]|指出|通[过過]|[决決]定)`,
	'g'
);
const SCENE_SETTING =
	/^(?:[据據]悉|[据據]了解|[据據]介[绍紹]|目前|近期|最近|同[时時]|此外|另外|不[过過]|然而|其中|[对對]此|因此|所以|事[实實]上|如今|[记記]者.{0,25}(?:[获獲]悉|了解到))?$/;
const SAYS =
	/(?:表示|指出|[说說]|[称稱]|[认認][为為]|透露|[强強][调調]|介[绍紹]|[显顯]示|警告|宣[布佈]|公告)$/;
const CITES =
	/^根?[据據](.{2,14}?)(?:的)?(?:[报報][道導]|消息|通[报報]|[统統][计計])$/;

export interface Statement {
	/** Who says so, where the sentence names a source. A headline must keep it. */
	speaker?: string;
	clauses: string[];
}

export function statementOf( sentence: string ): Statement {
	const clauses = sentence
		.replace( ASIDE, '' )
		.replace( DATELINE, '' )
		.replace( /[。！!\s]+$/, '' )
		.split( /[，；;：]|,(?!\d)/ )
		.map( ( clause ) =>
			clause
				.replace( WHEN_IT_HAPPENED, '' )
				.replace( /(?<=\p{sc=Han})\s+|\s+(?=\p{sc=Han})/gu, '' )
				.trim()
		)
		.filter( ( clause ) => ! SCENE_SETTING.test( clause ) );
	const [ first = '', ...rest ] = clauses;
	const speaker =
		CITES.exec( first )?.[ 1 ] ??
		( SAYS.test( first ) ? first.replace( SAYS, '' ) : undefined );
	return speaker === undefined
		? { clauses }
		: {
				speaker: speaker.replace(
					/(?:[发發]布|[发發]表|[发發]文).{0,4}$|[还還也则則又]$/,
					''
				),
				clauses: rest,
		  };
}

/** Such a clause leans on what came before it, so no headline can start with it. */
export const LEANS_BACK =
	/^(?:[他她它其该該此这這那我你并並且而但也还還又更即就再却卻则則或及与與和将將已曾是为為以把被让讓使从從在对對向由因若如虽雖较較比占佔约約达達共均都仍需应應可能要]|同比|环比|環比|其中|包括|同[时時]|另|上述|本次|届时|屆時|随后|隨後|目前|预计|預計|分别|分別|涉及|成为|成為|导致|導致|主要|尽管|儘管|不过|不過|双方|雙方|截至|根据|根據|随着|隨著|经过|經過|按照|通过|通過|作为|作為)/;

/** Such a clause waits for the next one, so no headline can end with it. */
export const LEANS_FORWARD =
	/^(?:由[于於]|因为|因為|[虽雖]然|[尽儘]管|如果|若|不[仅僅但]|除了|[随隨][着著]|[为為]了|截至|根[据據]|按照|作[为為])|^受.+影[响響]$|(?:[后後时時中下上前来來间間]|方面|的|是|包括|如下|表示|指出|[说說称稱]|[显顯]示|宣[布佈]|[认認][为為])$/;
