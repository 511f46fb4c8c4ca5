import type { Span } from '../../contract/shared.ts';

/** Words of the headline, and the article's name that they were probably meant to be. */
export interface NearMiss extends Span {
	name: string;
}
