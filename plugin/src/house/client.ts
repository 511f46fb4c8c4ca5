import apiFetch from '@wordpress/api-fetch';
import type {
	HouseCard,
	Job,
	JobInput,
	Overview,
	PostFilter,
	Upload,
} from './contract.ts';

const ROOT = '/honest-headlines/v1/training';

/** Which of the site's own posts. An empty list of sections, or an empty day, sets no limit. */
export interface Scope {
	types: string[];
	sections: number[];
	from: string;
	to: string;
}

export interface Counts {
	posts: number;
	/** Private and password-protected. */
	withheld: number;
	/** Public posts that have feedback, whatever the scope. */
	feedback: number;
}

export interface Place {
	/** The last post that was sent. */
	after: number;
	offset: number;
}

export interface Batch extends Place {
	posts: number;
	done: boolean;
}

function post< Result >( path: string, data: object = {} ): Promise< Result > {
	return apiFetch( { path: ROOT + path, method: 'POST', data } );
}

function remove< Result >( path: string ): Promise< Result > {
	return apiFetch( { path: ROOT + path, method: 'DELETE' } );
}

function queryOf( { types, sections, from, to }: Scope ): URLSearchParams {
	return new URLSearchParams( {
		types: types.join(),
		sections: sections.join(),
		from,
		to,
	} );
}

/** The plugin's training routes. */
export const client = {
	overview: (): Promise< Overview > => apiFetch( { path: ROOT } ),
	count: ( scope: Scope ): Promise< Counts > =>
		apiFetch( { path: `${ ROOT }/archive?${ queryOf( scope ) }` } ),

	open: ( name: string ): Promise< Upload > => post( '/uploads', { name } ),
	upload: ( id: string ): Promise< Upload > =>
		apiFetch( { path: `${ ROOT }/uploads/${ id }` } ),
	discard: ( id: string ): Promise< unknown > => remove( `/uploads/${ id }` ),
	sendBytes: (
		id: string,
		offset: number,
		body: Blob
	): Promise< { offset: number } > =>
		apiFetch( {
			path: `${ ROOT }/uploads/${ id }/bytes?offset=${ offset }`,
			method: 'POST',
			headers: { 'Content-Type': 'application/octet-stream' },
			body,
		} ),
	sendPosts: ( id: string, place: Place, scope: Scope ): Promise< Batch > =>
		post( `/uploads/${ id }/posts`, { ...place, ...scope } ),
	sendFeedback: ( id: string, place: Place ): Promise< Batch > =>
		post( `/uploads/${ id }/feedback`, place ),
	preview: ( id: string, filter: PostFilter ): Promise< Upload > =>
		post( `/uploads/${ id }/preview`, { filter } ),

	start: ( input: Omit< JobInput, 'by' > ): Promise< Job > =>
		post( '/jobs', input ),
	cancel: ( id: string ): Promise< Job > => post( `/jobs/${ id }/cancel` ),

	promote: ( id: string, override: boolean ): Promise< Overview > =>
		post( `/models/${ id }/promote`, { override } ),
	rollBack: ( live: string ): Promise< Overview > =>
		post( '/rollback', { live } ),
	deleteModel: ( id: string ): Promise< Overview > =>
		remove( `/models/${ id }` ),
	importModel: ( upload: string ): Promise< HouseCard > =>
		post( '/models', { upload } ),
};
