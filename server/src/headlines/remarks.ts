import type { Remark, Summary } from '../contract/suggest.ts';

export interface Explained {
	remarks: Remark[];
	note: string;
}

export const NO_TEASERS: Explained = {
	remarks: [ { code: 'grief' } ],
	note: 'The story tells of a death or a disaster, so it gets a teaser only if you ask for that style.',
};

export function endpointFailed( { message }: Error ): Explained {
	return {
		remarks: [ { code: 'endpoint_failed' } ],
		note: `The endpoint failed, so the built-in writer took over. ${ message }`,
	};
}

export function summaryOf( parts: Explained[] ): Summary {
	return parts.length
		? {
				note: parts.map( ( { note } ) => note ).join( ' ' ),
				remarks: parts.flatMap( ( { remarks } ) => remarks ),
		  }
		: {};
}
