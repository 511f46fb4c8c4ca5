import { useEffect, useState } from '@wordpress/element';

const FRAME = 'editor-canvas';

function currentCanvas(): Document {
	const [ frame ] = document.getElementsByName( FRAME );
	return (
		( frame as HTMLIFrameElement | undefined )?.contentDocument ?? document
	);
}

/**
 * The document that holds the blocks. It is the page's own when an old block type is registered,
 * and a new one after a visit to the code editor.
 */
export function useCanvas(): Document {
	const [ canvas, setCanvas ] = useState( currentCanvas );

	useEffect( () => {
		const update = (): void => setCanvas( currentCanvas() );
		const observer = new MutationObserver( update );
		observer.observe( document.body, { childList: true, subtree: true } );
		document.addEventListener( 'load', update, true );
		update();
		return () => {
			observer.disconnect();
			document.removeEventListener( 'load', update, true );
		};
	}, [] );

	return canvas;
}
