export const DIGITS = new Map(
	[
		'零〇○',
		'一壹',
		'二两贰',
		'三叁',
		'四肆',
		'五伍',
		'六陆',
		'七柒',
		'八捌',
		'九玖',
	].flatMap( ( characters, value ) =>
		[ ...characters ].map( ( character ) => [ character, value ] as const )
	)
);

export const PLACES = new Map( [
	[ '十', 10 ],
	[ '拾', 10 ],
	[ '百', 100 ],
	[ '佰', 100 ],
	[ '千', 1e3 ],
	[ '仟', 1e3 ],
	[ '万', 1e4 ],
	[ '亿', 1e8 ],
	[ '兆', 1e12 ],
] );

export const DIGIT = `[${ [ ...DIGITS.keys() ].join( '' ) }]`;
export const PLACE = `[${ [ ...PLACES.keys() ].join( '' ) }]`;
