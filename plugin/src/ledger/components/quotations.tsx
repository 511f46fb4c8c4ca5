import type { Quotation } from '../row.ts';
import { sourceText } from '../row-text.ts';

const MOST = 3;

export function Quotations( {
	quotations,
}: {
	quotations: Quotation[];
} ): JSX.Element[] {
	return quotations
		.filter( ( { text }, place ) => text || ! place )
		.slice( 0, MOST )
		.map( ( { text, source }, place ) => (
			<blockquote key={ place } className="honest-headlines-quotation">
				{ text }
				{ source && <cite>{ sourceText( source ) }</cite> }
			</blockquote>
		) );
}
