import {
	forwardReference,
	type ForwardReference,
	type Language,
} from '../../../src/contract/shared.ts';

interface Example {
	lang: Language;
	features: string[];
	/** From 0 to 1, for each label. */
	targets: Record< string, number >;
	weight: number;
	/** What must not be learned from the words. It is fitted with them, then thrown away. */
	controls?: string[];
}

/** One example for classifier.py. */
export function printExample( example: Example ): void {
	console.log( JSON.stringify( example ) );
}

/** The share of the headlines that use each type. */
export function sharesOf(
	headlines: { types: ForwardReference[] }[]
): Record< ForwardReference, number > {
	return Object.fromEntries(
		forwardReference.options.map( ( type ) => [
			type,
			headlines.filter( ( { types } ) => types.includes( type ) ).length /
				headlines.length,
		] )
	) as Record< ForwardReference, number >;
}
