import { messageOf } from '../contract/failure.ts';

/** With a `problem`, something that editors use does not work. With a `warning`, it does. */
export type Finding = { subject: string; detail: string } & (
	| { status: 'ok' }
	| { status: 'warning' | 'problem'; remedy?: string }
);

export function ok( subject: string, detail: string ): Finding {
	return { subject, status: 'ok', detail };
}

export function warning(
	subject: string,
	detail: string,
	remedy?: string
): Finding {
	return { subject, status: 'warning', detail, remedy };
}

export function problem(
	subject: string,
	detail: string,
	remedy?: string
): Finding {
	return { subject, status: 'problem', detail, remedy };
}

/** What a look throws is its finding, so one fault never hides the next. */
export async function orProblem(
	subject: string,
	look: () => Finding | Promise< Finding >,
	remedy?: string
): Promise< Finding > {
	try {
		return await look();
	} catch ( error ) {
		return problem( subject, messageOf( error ), remedy );
	}
}
