import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from '@playwright/test';

const KEY_MS = 120;
/** Long enough for the plugin to start a check, whose answer then arrives among the next keys. */
const PAUSE_MS = 1_200;

/**
 * Types at the end of a field, with a pause after each phrase. A key's delay runs from the moment that the browser
 * got it to the end of the next frame, so it holds the wait for a busy page as well as the key's own work.
 */
export async function keyDelays(
	field: Locator,
	phrases: string[]
): Promise< number[] > {
	await field.click();
	await field.evaluate( ( element ) => {
		const selection = element.ownerDocument.defaultView?.getSelection();
		selection?.selectAllChildren( element );
		selection?.collapseToEnd();
	} );
	await sleep( PAUSE_MS );

	const record = await field.evaluateHandle( ( { ownerDocument } ) => {
		const times: number[] = [];
		ownerDocument.addEventListener(
			'keydown',
			( { timeStamp } ) =>
				window.requestAnimationFrame( () =>
					// A task that is queued as a frame begins runs when the frame has been drawn.
					setTimeout( () =>
						times.push( performance.now() - timeStamp )
					)
				),
			true
		);
		return times;
	} );
	for ( const phrase of phrases ) {
		for ( const key of phrase ) {
			await Promise.all( [
				field.page().keyboard.type( key ),
				sleep( KEY_MS ),
			] );
		}
		await sleep( PAUSE_MS );
	}

	const text = phrases.join( '' );
	const delays = await record.jsonValue();
	const typed = ( await field.textContent() )?.replaceAll( '\u00a0', ' ' );
	if ( delays.length !== text.length || ! typed?.endsWith( text ) ) {
		throw new Error(
			`${ delays.length } of ${ text.length } keys were timed, and the field holds "${ typed }".`
		);
	}
	return delays;
}
