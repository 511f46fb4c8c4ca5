import { fixesFor, fixesFrom } from '../fix/fixes.ts';
import { convert, fitOf } from '../match/fit.ts';
import { conflict } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import { tidy } from '../precision.ts';
import { measureOf } from '../quantity.ts';
import type { Slip } from './mistake.ts';

const POWERS = [ 1e3, 1e6, 1e9, 1e4, 1e8, 10, 100, 1e5, 1e7 ];

/** A lost scale (6 for 5,981), million for billion, 万 for 亿, or a slipped decimal point. */
export const wrongScale: Slip = ( source, inquiry ) => {
	const { claim } = inquiry;
	if (
		claim.kind !== 'amount' ||
		claim.top !== undefined ||
		source.top !== undefined ||
		! claim.value ||
		measureOf( claim ) !== measureOf( source )
	) {
		return undefined;
	}
	const value = convert( source.value, source.unit, claim.unit );
	const plain = { ...claim, bound: 'exact' } as const;
	for ( const power of POWERS ) {
		const [ shrunk, grown ] = [
			fitOf( plain, value / power ),
			fitOf( plain, value * power ),
		];
		const fit = shrunk ?? grown;
		// Rounding and a slip of one place together would explain any number.
		const isPossible =
			shrunk ||
			source.scale > 1 ||
			source.value >= 100 ||
			( power <= 1e3 &&
				( source.unit || claim.scale > 1 || source.value > 10 ) );
		if (
			isPossible &&
			( fit === 'equal' ||
				( fit &&
					power >= 1e3 &&
					( claim.form === 'digits' || claim.scale > 1 ) ) )
		) {
			return conflict(
				message(
					shrunk ? 'too_small' : 'too_large',
					source.quote,
					claim.text,
					power.toLocaleString( 'en' )
				),
				[ source ],
				[
					...( claim.scale > 1
						? fixesFor(
								tidy(
									shrunk
										? claim.value * power
										: claim.value / power
								),
								inquiry,
								true
						  )
						: [] ),
					...fixesFrom( source, inquiry ),
				]
			);
		}
	}
	return undefined;
};
