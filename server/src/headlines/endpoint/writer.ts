import type { Style } from '../../contract/suggest.ts';
import { termsOf } from '../../text/terms.ts';
import { inSentenceCase } from '../case/sentence.ts';
import { typesFor } from '../proposal.ts';
import { amountsIn } from '../style.ts';
import type { Brief, Candidate, Writer } from '../writer.ts';
import { EndpointFault } from './chat.ts';
import type { Endpoint } from './endpoint.ts';
import { excerptOf, messagesFor } from './prompt.ts';
import { inScriptOf } from './script.ts';

const MOST_DRAFTS = 10;

interface Assignment {
	/** How many suggestions are wanted in all. */
	count: number;
	seen: string[];
	onFault: ( fault: EndpointFault ) => void;
}

/** The judge misses some embellishments, so a draft that stays near the article's words comes first. */
function meritOf( headline: string, { story }: Brief ): number {
	const terms = termsOf( headline );
	const known = terms.filter( story.passages().holds );
	return known.length / Math.max( 1, terms.length ) - 1;
}

function candidatesOf( drafts: string[], brief: Brief ): Candidate[] {
	const { story } = brief;
	return drafts.map( ( draft ) => {
		const headline =
			story.lang === 'zh'
				? inScriptOf( excerptOf( brief ), draft )
				: inSentenceCase( draft, story.passages() );
		return { headline, merit: meritOf( headline, brief ) };
	} );
}

/** Asks the endpoint once for each style. `builtIn` writes on where that fails, or leaves too few. */
export function endpointWriter(
	endpoint: Endpoint,
	builtIn: Writer,
	{ count, seen, onFault }: Assignment
): Writer {
	return ( brief ) => {
		const { story, signal } = brief;
		const wanted = Math.min( count + 1, MOST_DRAFTS );
		let reserve: ReturnType< Writer > | undefined;
		let plain = brief.headline;
		let hasFailed = false;

		async function* write( style: Style ): AsyncGenerator< Candidate[] > {
			// Asked for a figure that the article lacks, a model invents one.
			const isPossible =
				style !== 'number' ||
				amountsIn( excerptOf( brief ), story.lang ).length > 0;
			if ( isPossible && ! hasFailed ) {
				const messages = messagesFor( brief, {
					style,
					count: wanted,
					types: style === 'teaser' ? typesFor( brief, plain ) : [],
					seen,
				} );
				try {
					const drafts = await endpoint.headlines(
						messages,
						wanted,
						story.lang,
						signal
					);
					plain ??= drafts[ 0 ];
					yield candidatesOf( drafts, brief );
				} catch ( error ) {
					if ( ! ( error instanceof EndpointFault ) ) {
						throw error;
					}
					hasFailed = true;
					onFault( error );
				}
			}
			reserve ??= builtIn( brief );
			yield* reserve[ style ];
		}

		return {
			plain: write( 'plain' ),
			number: write( 'number' ),
			teaser: write( 'teaser' ),
		};
	};
}
