import { __, _n, _x, sprintf } from '@wordpress/i18n';
import type { Remark } from '../contract.ts';

function reasonText( code: string ): string {
	const reasons: Record< string, string > = {
		unsupported: __( 'not supported by the article', 'honest-headlines' ),
		long: __( 'too long', 'honest-headlines' ),
		repeated: __( 'too like another', 'honest-headlines' ),
		style: __( 'in another style', 'honest-headlines' ),
	};
	return reasons[ code ] ?? __( 'not good enough', 'honest-headlines' );
}

function droppedText( remarks: Remark[] ): string {
	const reasons: string[] = remarks.flatMap( ( { code, count } ) =>
		count
			? sprintf(
					/* translators: 1: Why drafts were dropped, such as "too long". 2: How many. */
					_x( '%1$s (%2$d)', 'dropped drafts', 'honest-headlines' ),
					reasonText( code ),
					count
			  )
			: []
	);
	return reasons.length
		? sprintf(
				/* translators: %s: A list of reasons, each with a count. */
				__( 'Drafts left out: %s.', 'honest-headlines' ),
				reasons.reduce( ( list, next ) =>
					sprintf(
						/* translators: 1: A list. 2: Its next item. */
						_x(
							'%1$s, %2$s',
							'dropped drafts',
							'honest-headlines'
						),
						list,
						next
					)
				)
		  )
		: __(
				'No more could be written from this article.',
				'honest-headlines'
		  );
}

/** The server's note, in the editor's language. `count` is how many suggestions came. */
export function remarkTexts( remarks: Remark[], count: number ): string[] {
	const only = sprintf(
		/* translators: %d: How many headlines. */
		_n( 'Only %d passed.', 'Only %d passed.', count, 'honest-headlines' ),
		count
	);
	const texts: Record< string, string > = {
		fewer: `${ count ? only : '' } ${ droppedText( remarks ) }`.trim(),
		grief: __(
			'No teasers, because the story tells of a death or a disaster. To get some, choose the Teaser style.',
			'honest-headlines'
		),
		endpoint_failed: __(
			'The larger generator failed, so the built-in one took over. An administrator can see why in the connection test.',
			'honest-headlines'
		),
	};
	return remarks.flatMap( ( { code } ) => texts[ code ] ?? [] );
}
