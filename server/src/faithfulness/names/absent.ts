import type { Reason } from '../../contract/faithfulness.ts';
import { textOf, type Passages } from '../evidence.ts';
import { reasonOf } from '../reason.ts';
import { unknownNames } from './english.ts';

/** Names of which the article has no form. Alone this proves little: "Tories" may be "Conservatives" there. */
export function absentNames( headline: string, passages: Passages ): Reason[] {
	return unknownNames( headline, textOf( passages ) ).map( ( name ) =>
		reasonOf( headline, name, [
			'name_absent',
			headline.slice( name.start, name.end ),
		] )
	);
}
