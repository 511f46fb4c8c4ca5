/** Cuts a Chinese sentence into the clauses that a headline could be made of. */

const ASIDE = /（[^（）]*）|\([^()]*\)|【[^【】]*】|\[[^[\]]*\]/g;
const DATELINE =
	/^.{0,20}?\d+ ?日 ?(?:消息|[电電讯訊])\s*(?:[题題]：)?[，,：:\s]*|^.{0,6}?[报報网網社台][讯訊][，,：:\s]*|^.{0,8}?(?:[获獲]悉|注意到|了解到)|^\d+[.、](?!\d)\s*/;
const DATE = '(?:\\d{4}年)?(?:\\d+月)?\\d+日';
const DAY = `(?:[当當]地[时時][间間]|北京[时時][间間])?[于於在]?(?:${ DATE }|[今昨][日天]|近日|日前|[本上]?(?:[周週]|星期)[一二三四五六日])(?:[上下]午|晚[间間上]?|凌晨)?(?:\\d+[时時点點](?:\\d+分)?[许許]?)?`;
const WHEN_IT_HAPPENED = new RegExp(
	`^${ DAY }$|(?<![起至到从從自])${ DAY }(?=宣[布佈]|表示|[发發][布佈表]|公[布佈告]|[举舉]行|召[开開]|[说說称稱]|指出|[报報][道導]|[决決]定)`,
	'g'
);
const SCENE_SETTING =
	/^(?:[据據]悉|[据據]了解|[据據]介[绍紹]|目前|近期|最近|同[时時]|此外|另外|不[过過]|然而|其中|[对對]此|因此|所以|事[实實]上|如今)?$/;

const SAYS =
	/(?:表示|指[出责責控]?|批[评評]|[质質]疑|爆料|主[张張]|提到|[写寫]道|建[议議]|呼[吁籲]|要求|[决決]定|估算|[说說称稱]|[认認][为為]|透露|[强強][调調]|介[绍紹]|[显顯]示|警告|宣[布佈]|公[告布佈]|[报報][道導]|通[报報]|估[计計]|[预預][计計测測]|回[应應]|告[诉訴].{2,8}|消息|[统統][计計])$/;
const MANNER_OF_SAYING =
	/(?<=.{2})(?:在|[于於]|向|[对對]|接受|出席|召[开開]|[发發][布佈表文]|回[应應]|通[过過]|公[告布佈]|最新|[还還也则則又]$).*$/;

/** Such a clause leans on what came before it, so no headline can start with it. */
const LEANS_BACK =
	/^(?:[他她它其该該此这這那我你并並且而但也还還又更即就再却卻则則或及与與和将將已曾是为為以把被让讓使从從在对對向由因若如虽雖较較比占佔约約达達共均都仍需应應可能要据據]|同比|[环環]比|包括|同[时時]|另|上述|本次|相[应應]|[届屆][时時]|[随隨之][后後]|目前|[预預][计計]|分[别別]|涉及|成[为為]|[导導]致|主要|[尽儘]管|不[过過]|[双雙]方|截至|根[据據]|[随隨][着著]|[经經通][过過]|按照|作[为為]|[认認][为為]|旨在|公司|公告|[报報]告|[数數][据據]|原[来來]|[进進]一步)/;

/** Such a clause waits for the next one, so no headline can end with it. */
const LEANS_FORWARD =
	/^(?:由[于於]|因[为為]|[虽雖]然|[尽儘]管|不[仅僅但]|除了|[随隨][着著]|[为為]了|截至|根[据據]|按照|作[为為])|^受.+影[响響]$|^.{0,4}\d+[年月日][初中底末]?$|(?:[后後时時中下上前来來间間的是]|方面|包括|[为為]由|[发發][现現]|[—…、])$/;

/** What follows such a clause is not claimed outright. */
const CONDITION =
	/^但?(?:如果|若|假如|一旦|只要|除非)|的[话話]$|[传傳][言闻聞]|[网網][传傳]|[谣謠]言|否[认認]/;

export interface Run {
	/** Who says so, where the sentence names a source. A headline must keep it. */
	speaker?: string;
	clauses: string[];
	/** The full clauses of the same statement that come before the run. */
	skipped: number;
	endsSentence: boolean;
}

function clausesOf( sentence: string ): string[] {
	return sentence
		.replace( ASIDE, '' )
		.replace( DATELINE, '' )
		.replace( /[。！!\s]+$/, '' )
		.replace( /(?<=\p{sc=Han})\s+|(?<=\S)\s+(?=\p{sc=Han})/gu, '' )
		.split( /[，；;]|,(?!\d)|(?<=：)/ )
		.map( ( clause ) => clause.trim().replace( WHEN_IT_HAPPENED, '' ) )
		.filter( ( clause ) => ! SCENE_SETTING.test( clause ) );
}

function introduces( clause: string ): boolean {
	return clause.endsWith( '：' ) || SAYS.test( clause );
}

/** An empty string when the clause does not name its speaker. */
function speakerIn( clause: string ): string {
	const speaker = clause
		.replace( /^根?[据據]|：$/g, '' )
		.replace( SAYS, '' )
		.replace( SAYS, '' )
		.replace( MANNER_OF_SAYING, '' )
		.replace( /的$/, '' );
	return speaker.length < 2 || LEANS_BACK.test( speaker ) ? '' : speaker;
}

/** The runs of up to three clauses that could stand by themselves. */
export function* runsOf( sentence: string ): Generator< Run > {
	// A question claims nothing, a table row is no prose, and a quotation does not say who speaks.
	const clauses = /[？?|\t]|^[“「]/.test( sentence )
		? []
		: clausesOf( sentence );
	let speaker: string | undefined;
	let skipped = 0;
	for ( const [ from, first ] of clauses.entries() ) {
		if ( CONDITION.test( first ) ) {
			return;
		}
		if ( introduces( first ) ) {
			speaker = speakerIn( first );
			skipped = 0;
			continue;
		}
		// Straight after a speaker's name, "will close" needs no subject of its own.
		const stands =
			! LEANS_BACK.test( first ) ||
			( speaker && ! skipped && /^[将將已]/.test( first ) );
		for (
			let to = from + 1;
			stands &&
			speaker !== '' &&
			to <= Math.min( from + 3, clauses.length );
			to++
		) {
			const last = clauses[ to - 1 ]!;
			if ( introduces( last ) || CONDITION.test( last ) ) {
				break;
			}
			if ( ! LEANS_FORWARD.test( last ) ) {
				yield {
					speaker,
					clauses: clauses.slice( from, to ),
					skipped,
					endsSentence: to === clauses.length,
				};
			}
		}
		skipped += LEANS_FORWARD.test( first ) ? 0 : 1;
	}
}
