import type { Language } from '../../contract/shared.ts';
import type { Sentence } from '../../text/sentences.ts';
import { outsideQuotations } from './quoted.ts';

export const SPEAKS =
	'said|says?|told|tells?|add(?:ed|s)|warn(?:ed|s)|call(?:ed|s)|describe[ds]|wr[io]tes?|insist(?:ed|s)|argue[ds]|claimed|admit(?:ted|s)|brand(?:ed|s)|slam(?:med|s)|vow(?:ed|s)|replie[ds]|declare[ds]|hail(?:ed|s)|label(?:l?ed|s)|condemn(?:ed|s)';
const SPEAKS_ZH =
	'表示|指出|[认認][为為]|[强強][调調]|告[诉訴]|回[应應]|直言|坦言|形容|批[评評]|警告|介[绍紹]|[说說称稱斥]';

/** Each captures who speaks, in text whose quotations are blanked. The first that fits is taken. */
const ATTRIBUTIONS: Record< Language, RegExp[] > = {
	en: [
		/"[,\s]{0,3}(?:said|says?|adds|added|warns|warned|insists|claims|according to) ([^".;:]{2,80})/di,
		new RegExp(
			`(?:^|"[,\\s]{0,3})([^";:\\s,][^";:]{1,120}?),? (?:${ SPEAKS })\\b`,
			'di'
		),
		/^([^":]{2,60}): ?"/d,
		/"(?::| [—–-]) ?([^":]{2,60})$/d,
	],
	zh: [
		new RegExp(
			`(?:^|[",，\\s])([^",，。：\\s]{1,30}?)(?:则|則|也|还|還)?(?:${ SPEAKS_ZH })`,
			'd'
		),
		/(?:^|[",，\s])([^",，：\s]{2,20})[：:] ?"/d,
	],
};

/** Who a sentence or a headline says is speaking, where it says so. */
export function speakerIn(
	text: string,
	lang: Language
): Sentence | undefined {
	const outside = outsideQuotations( text );
	for ( const pattern of ATTRIBUTIONS[ lang ] ) {
		const [ start, end ] = pattern.exec( outside )?.indices?.[ 1 ] ?? [];
		if ( start !== undefined && end !== undefined ) {
			return { start, end, text: text.slice( start, end ) };
		}
	}
	return undefined;
}
