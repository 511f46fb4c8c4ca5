import type { Form, Quantity } from '../../quantity.ts';
import { PERCENT } from '../../words/units.ts';
import { tidy } from '../../precision.ts';

/** A fraction is a loose percentage: "a quarter" is fair for 23% to 27%. */
export function share( part: number, form: Form ): Partial< Quantity > {
	const value = tidy( part * 100 );
	return { form, value, unit: PERCENT, step: Math.min( 6, value / 5 ) || 1 };
}

/** "Doubles" also says "rises 100%", and "halves" says "falls 50%". */
export function multiple(
	times: number,
	step = times / 5
): Partial< Quantity > {
	return {
		kind: 'multiple',
		value: times,
		step,
		otherwise: [
			{
				kind: 'amount',
				unit: PERCENT,
				value: tidy( Math.abs( times - 1 ) * 100 ),
				step: step * 100,
				role: 'change',
				direction: times < 1 ? 'down' : 'up',
			},
		],
	};
}
