import { pinyin } from 'pinyin-pro';
import type { NearMiss } from './near-miss.ts';

export const SURNAME =
	'[王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何林罗羅郑鄭梁谢謝宋唐许許韩韓邓鄧冯馮曹彭曾肖萧蕭田董潘袁蔡蒋蔣余杜叶葉程魏苏蘇吕呂丁卢盧姚沈钟鍾姜崔谭譚陆陸范汪廖石贾賈夏韦韋傅邹鄒孟熊秦邱江尹薛段雷侯陶贺賀顾顧毛郝龚龔邵钱錢严嚴戴莫孔汤湯赖賴洪庄莊柯温溫]';
const GIVEN_NAME = '(?:(?![又还還也则則并並曾再都就对對向])\\p{sc=Han}){1,2}?';
const TITLE =
	'[长長师師员員裁理授任席记記官事监監]|发言人|發言人|负责人|負責人|创始人|創辦人|被告人?|男子|女子|居民|市民|村民|[选選]手|教[练練]';
const AFTER_A_NAME =
	'表示|[说說称稱]|指出|介[绍紹]|[认認][为為]|告[诉訴]|透露|[强強][调調]|先生|女士|教授|[昨今近]|[在因被也等的，、。（]';

const PERSON = new RegExp(
	`(?<=${ TITLE })${ SURNAME }${ GIVEN_NAME }(?=${ AFTER_A_NAME })|(?<=^|[^\\p{sc=Han}])${ SURNAME }${ GIVEN_NAME }(?=表示|[说說]|指出|介[绍紹]|告[诉訴]|先生|女士)`,
	'gu'
);
const PLACE_OR_FIRM =
	'[市县縣区區镇鎮村省乡鄉]|公司|集[团團]|科技|股份|大[学學]|[医醫]院|[银銀]行|汽[车車]|[电電]子|航空|食品|[药藥][业業]|中[学學]|小[学學]';

const segmenter = new Intl.Segmenter( 'zh', { granularity: 'word' } );

/** As a pinyin keyboard hears it: without tones, and without the sounds that many speakers merge. */
function soundOf( character: string ): string {
	return pinyin( character, { toneType: 'none' } )
		.replace( /^([zcs])h/, '$1' )
		.replace( /ng$/, 'n' );
}

function isInAWord( text: string, at: number ): boolean {
	return segmenter.segment( text ).containing( at )!.segment.length > 1;
}

/** One character of the headline that differs from a name in the article. */
interface Slip {
	/** Its place in the name. */
	at: number;
	soundsAlike: boolean;
	/** Whether it makes no word with its neighbours. */
	standsAlone: boolean;
	character: string;
	name: string;
	before: string;
	after: string;
}

/** Where to find names, and how much it takes to believe that one was meant. */
const NAMES: [ RegExp, ( slip: Slip ) => boolean ][] = [
	[
		PERSON,
		( { name, at, soundsAlike, standsAlone, character } ) =>
			name.length === 2
				? soundsAlike && standsAlone
				: soundsAlike ||
				  ( at > 0 &&
						standsAlone &&
						! new RegExp( AFTER_A_NAME ).test( character ) ),
	],
	[
		new RegExp( `(?=(${ SURNAME }\\p{sc=Han}{2}))`, 'gu' ),
		( { at, soundsAlike, standsAlone, name } ) =>
			at > 0 && soundsAlike && standsAlone && ! isInAWord( name, 0 ),
	],
	[
		new RegExp( `\\p{sc=Han}{2}(?=${ PLACE_OR_FIRM })`, 'gu' ),
		( { soundsAlike, standsAlone, before, after } ) =>
			soundsAlike &&
			standsAlone &&
			( ! /\p{sc=Han}$/u.test( before ) ||
				new RegExp( `^(?:${ PLACE_OR_FIRM })` ).test( after ) ),
	],
];

function* slipsFrom( name: string, headline: string ): Generator< Slip > {
	for ( let start = 0; start + name.length <= headline.length; start++ ) {
		const words = headline.slice( start, start + name.length );
		const [ at, another ] = [ ...Array( name.length ).keys() ].filter(
			( i ) => words[ i ] !== name[ i ]
		);
		if (
			at !== undefined &&
			another === undefined &&
			/^\p{sc=Han}+$/u.test( words )
		) {
			yield {
				at,
				soundsAlike: soundOf( words[ at ]! ) === soundOf( name[ at ]! ),
				standsAlone: ! isInAWord( headline, start + at ),
				character: words[ at ]!,
				name,
				before: headline.slice( 0, start ),
				after: headline.slice( start + name.length ),
			};
		}
	}
}

export function nearMissesInChinese(
	headline: string,
	text: string
): NearMiss[] {
	const mayBeMeant = ( name: string ): boolean =>
		! headline.includes( name ) &&
		[ ...name ].some( ( character ) => headline.includes( character ) );
	return NAMES.flatMap( ( [ pattern, isMeant ] ) =>
		[
			...new Set(
				Array.from(
					text.matchAll( pattern ),
					( match ) => match[ 1 ] ?? match[ 0 ]
				)
			),
		]
			.filter( mayBeMeant )
			.flatMap( ( name ) => [ ...slipsFrom( name, headline ) ] )
			.filter( isMeant )
			.map( ( { name, before } ) => ( {
				start: before.length,
				end: before.length + name.length,
				name,
			} ) )
			.filter(
				( { start, end } ) =>
					! text.includes( headline.slice( start, end ) )
			)
	);
}
