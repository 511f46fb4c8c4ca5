import type { Failure } from '../contract/failure.ts';
import type { Span } from '../contract/shared.ts';

/** A post in plain text, whatever the file's format. */
export interface Post {
	headline: string;
	body: string;
	excerpt: string;
	/** The parts of the body that restate it, and are no evidence. */
	asides: Span[];
	/** Whether markup was taken out of the body, so that offsets no longer point into the file's own text. */
	converted: boolean;
	/** As the file writes it. */
	date: string;
	sections: string[];
	url: string;
	/** Such as `post` or `page`, if the file says. */
	type: string;
	/** What keeps it from the public, if the file says that something does. */
	hidden?: 'unpublished' | 'protected';
}

interface Place {
	/** The file's own, or null. */
	id: unknown;
	/** Where a person finds it, such as "Row 12". */
	place: string;
}

export type Entry =
	| ( Place & { kind: 'post'; post: Post } )
	| ( Place & { kind: 'bad'; failure: Failure } )
	/** An export also holds drafts, attachments and menus. */
	| ( Place & {
			kind: 'skipped';
			cause: 'type' | 'unpublished';
			reason: string;
	  } );

/** The file's text, a piece at a time. */
export type Pieces = AsyncIterable< string >;
