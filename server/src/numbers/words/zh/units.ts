import type { Unit } from '../../quantity.ts';
import { phrases, wordList, type Table } from '../phrases.ts';
import {
	ACRE,
	BARREL,
	CELSIUS,
	DAY,
	FAHRENHEIT,
	FOOT,
	GALLON,
	HOUR,
	INCH,
	METRE,
	MILE,
	MINUTE,
	MONTH,
	OUNCE,
	POINTS,
	POUND,
	SECOND,
	SYMBOLS_AFTER,
	SYMBOLS_BEFORE,
	WEEK,
	YEAR,
	money,
	unambiguous,
	unit,
} from '../units.ts';

const YUAN = 'CNY TWD HKD MOP';

const CURRENCIES: Table< Unit > = [
	[ '人民币|元人民币', money( 'CNY' ) ],
	[ '新台币|台币|元新台币|元台币', money( 'TWD' ) ],
	[ '港元|港币|元港币', money( 'HKD' ) ],
	[ '美元|美金|元美金', money( 'USD' ) ],
	[ '欧元', money( 'EUR' ) ],
	[ '英镑|镑', money( 'GBP' ) ],
	[ '日元|日圆|日币', money( 'JPY' ) ],
	[ '韩元|韩圆|韩圜|韩币', money( 'KRW' ) ],
	[ '澳元|澳币', money( 'AUD' ) ],
	[ '加元|加币', money( 'CAD' ) ],
	[ '新加坡元|新元|新币', money( 'SGD' ) ],
	[ '卢布', money( 'RUB' ) ],
	[ '卢比', money( 'INR PKR' ) ],
	[ '瑞郎|法郎|瑞士法郎', money( 'CHF' ) ],
	[ '泰铢', money( 'THB' ) ],
];

const MEASURES: Table< Unit > = [
	[ '元|块钱|圆', money( YUAN ) ],
	[ '美分', money( 'USD', 0.01 ) ],
	[ '个百分点|百分点|pct', POINTS ],
	[ '个基点|基点|个bp', unit( 'points', 0.01 ) ],
	[ '秒|秒钟', SECOND ],
	[ '分钟', MINUTE ],
	[ '小时|个小时|个钟头', HOUR ],
	[ '天|日', DAY ],
	[ '周|星期|个星期|个礼拜', WEEK ],
	[ '个月', MONTH ],
	[ '年|岁|周岁|周年|载', YEAR ],
	[ '个世纪', unit( 'duration', 36_500 ) ],
	[ '纳米|奈米', unit( 'length', 1e-9 ) ],
	[ '毫米|公厘', unit( 'length', 0.001 ) ],
	[ '厘米|公分', unit( 'length', 0.01 ) ],
	[ '米|公尺', METRE ],
	[ '公里|千米', unit( 'length', 1_000 ) ],
	[ '英里', MILE ],
	[ '海里|浬', unit( 'length', 1_852 ) ],
	[ '英尺|呎', FOOT ],
	[ '英寸|吋|寸', INCH ],
	[ '平方米|平米|平方公尺', unit( 'area' ) ],
	[ '平方公里|平方千米', unit( 'area', 1e6 ) ],
	[ '公顷', unit( 'area', 1e4 ) ],
	[ '亩', unit( 'area', 2_000 / 3 ) ],
	[ '坪', unit( 'area', 400 / 121 ) ],
	[ '英亩', ACRE ],
	[ '毫升', unit( 'volume', 0.001 ) ],
	[ '公升', unit( 'volume' ) ],
	[ '立方米|立方公尺', unit( 'volume', 1_000 ) ],
	[ '加仑', GALLON ],
	[ '桶', BARREL ],
	[ '毫克', unit( 'mass', 1e-6 ) ],
	[ '克|公克', unit( 'mass', 0.001 ) ],
	[ '公斤|千克', unit( 'mass' ) ],
	[ '台斤', unit( 'mass', 0.6 ) ],
	[ '吨|公吨', unit( 'mass', 1_000 ) ],
	[ '磅', POUND ],
	[ '盎司', OUNCE ],
	[ '摄氏度', CELSIUS ],
	[ '华氏度', FAHRENHEIT ],
	[ '瓦', unit( 'power' ) ],
	[ '千瓦|瓩', unit( 'power', 1e3 ) ],
	[ '兆瓦', unit( 'power', 1e6 ) ],
	[ '吉瓦', unit( 'power', 1e9 ) ],
	[ '千瓦时|度电', unit( 'energy' ) ],
];

export const unitsBefore = phrases< Unit >( [
	...SYMBOLS_BEFORE,
	[ '人民币', money( 'CNY' ) ],
	[ '新台币|台币', money( 'TWD' ) ],
	[ '港币', money( 'HKD' ) ],
	[ '美金', money( 'USD' ) ],
	[ '摄氏', CELSIUS ],
	[ '华氏', FAHRENHEIT ],
] );

export const unitsAfter = phrases< Unit[] >( [
	...unambiguous( [ ...SYMBOLS_AFTER, ...CURRENCIES, ...MEASURES ] ),
	[ '斤', [ unit( 'mass', 0.5 ), unit( 'mass', 0.6 ) ] ],
	[ '码', [ unit( 'points', 0.25 ), unit( 'length', 0.9144 ) ] ],
] );

/** After these a numeral in characters is surely a count. */
const SURE =
	'人|名|位|死|伤|亡|例|家|户|辆|架|艘|宗|项|所|座|枚|票|席|省|市|县|州|栋|间|套|款|台|件|只|头|棵|株|连胜|连败|连冠|连涨|连跌|连阳|连降|连升';

export const sureClassifiers = wordList( SURE );

export const classifiers =
	wordList( `${ SURE }|人次|个|次|起|条|场|种|类|批|张|部|本|份|笔|股|层|楼|级|期|届|轮|道|处|支|根|片|篇|首|颗|粒|块|箱|包|瓶|
	杯|双|对|组|队|列|班|站|分|点|度|球|局|金|银|铜|冠|胜|负|国|地|城|区|村|校|大|招|步|成员|男|女|童|车|船|机|代|季|档|剂|倍` );
