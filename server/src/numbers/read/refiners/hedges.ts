import { matchAt, type Refiner } from '../scan.ts';

/** 过 and 快 hedge only on their own: not in 通过 or 加快. 近 in 近三年 means "the last". */
const NO_HEDGE =
	/(?<=[通经不度错路]过|[加最很]快|[最附]近|[合条签预违节纽]约|[侦告打爆]破|[中英]超|\b(?:the|in|half) past)/y;

/** 最高补贴8000元: the word for a ceiling stands before the verb. */
const CEILING =
	/(?<=(最高|最多|至多)(?!海拔|气温|温|时速|纪录)[^\P{sc=Han}的法检院]{1,4})/uy;

export const hedges: Refiner = ( quantities, { folded, words } ) => {
	for ( const figure of quantities ) {
		const { kind, extent } = figure;
		if ( kind !== 'amount' && kind !== 'multiple' ) {
			continue;
		}
		const before = words.hedgesBefore.before( folded, extent.start );
		const after = words.hedgesAfter.after( folded, extent.end );
		const ceiling = matchAt( CEILING, folded, extent.start );
		if ( before && ! matchAt( NO_HEDGE, folded, before.end ) ) {
			figure.bound = before.value;
			extent.start = before.start;
		} else if ( after ) {
			figure.bound = after.value;
			extent.end = after.end;
		} else if ( ceiling ) {
			figure.bound = 'ceiling';
			extent.start = folded.lastIndexOf(
				ceiling[ 1 ] ?? '',
				extent.start
			);
		}
	}
	return quantities;
};
