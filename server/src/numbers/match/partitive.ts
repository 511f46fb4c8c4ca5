import { termsOf } from '../../text/terms.ts';
import { measureOf, type Quantity } from '../quantity.ts';
import type { Passage } from '../read/passage.ts';
import { clauseOf, nounOf } from './context.ts';
import type { Inquiry } from './inquiry.ts';

/** In "will close 14 of its 52 libraries", the noun goes with the whole but the verb with the part. */
export interface Partitive {
	part: Quantity;
	whole: Quantity;
}

const OF =
	/^ (?:out )?of (?:(?:its|the|their|his|her|our|(?:the )?\w+['’]s) )?$/;
const VERB_BEFORE = /(\w+) $/;
const VERB_AFTER =
	/\b(?:will|would|were|was|are|have|had)(?: (?:be|been|to))? (\w+)/;

function partitivesIn(
	{ quantities, folded }: Passage,
	among = quantities
): Partitive[] {
	return among.flatMap( ( part, place ) => {
		const whole = among[ place + 1 ];
		return whole &&
			whole.value > part.value &&
			whole.extent.start - part.span.end < 40 &&
			OF.test( folded.slice( part.span.end, whole.extent.start ) )
			? { part, whole }
			: [];
	} );
}

/** What is done to the part, or what it does. */
function verbsOf( { part, whole }: Partitive, article: Passage ): string[] {
	const { start, end } = clauseOf( whole, article );
	const before = article.folded.slice( start, part.extent.start );
	const after = article.folded.slice( whole.extent.end, end );
	return [ VERB_BEFORE.exec( before ), VERB_AFTER.exec( after ) ].flatMap(
		( match ) => termsOf( match?.[ 1 ] ?? '' )
	);
}

/** The partitive whose verb and noun the claim uses, so that it can mean only the part. */
export function partitiveMeant( {
	claim,
	passage,
	article,
	pool,
}: Inquiry ): Partitive | undefined {
	if (
		partitivesIn( passage ).some(
			( { whole } ) => whole.span === claim.span
		)
	) {
		return undefined;
	}
	const { start, end } = clauseOf( claim, passage );
	const near = [
		...termsOf( passage.folded.slice( start, claim.extent.start ) ).slice(
			-1
		),
		...termsOf( passage.folded.slice( claim.extent.end, end ) ).slice(
			0,
			3
		),
	];
	const [ meant, rival ] = partitivesIn( article, pool ).filter(
		( partitive ) => {
			const { whole } = partitive;
			return (
				measureOf( whole ) === measureOf( claim ) &&
				near.includes( nounOf( whole ) ?? '' ) &&
				verbsOf( partitive, article ).some( ( verb ) =>
					near.includes( verb )
				)
			);
		}
	);
	return rival && rival.part.value !== meant?.part.value ? undefined : meant;
}
