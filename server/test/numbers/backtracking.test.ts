import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, test } from 'vitest';
import {
	checkBody,
	checkNumbers,
	readArticle,
} from '../../src/numbers/index.ts';
import { model } from './newsroom.ts';

// Vitest fails a run whose worker does not answer for a minute.
afterEach( () => setImmediate() );

// There is no clock here: at this length, a pattern that backtracks would not finish.
const LENGTH = 200_000;

const RUNS = [
	'1',
	'1,',
	'1.',
	'1 ',
	'000 ',
	'1-',
	'1/',
	'$',
	' ',
	'\n',
	'a',
	'a ',
	'a, ',
	'one ',
	'hundred and ',
	'twenty-',
	'half a ',
	'may ',
	'from 1 to 2 ',
	'Aa ',
	'一',
	'十',
	'万',
	'1万',
	'一点',
	'三四',
	'分之',
	'第',
	'甲、',
	'1月',
	':\n',
	'1. ',
];

test.each( RUNS.map( ( run ) => [ JSON.stringify( run ), run ] ) )(
	'an endless run of %s is read to its end',
	( _, run ) => {
		const lang = /\p{sc=Han}/u.test( run ) ? 'zh' : 'en';
		const [ ending, headline ] =
			lang === 'en'
				? [
						'\nThe recount found 386 ballots.',
						'Recount finds 386 ballots',
				  ]
				: [ '\n重新计票发现386张选票。', '重新计票发现386张选票' ];
		const hostile = run.repeat( LENGTH / run.length );
		const article = readArticle( hostile + ending, lang, [
			{ start: 0, end: 200 },
		] );
		checkBody( article, model );
		checkNumbers( hostile.slice( 0, 200 ), article, model );
		expect( checkNumbers( headline, article, model ) ).toMatchObject( [
			{ status: 'supported' },
		] );
	}
);
