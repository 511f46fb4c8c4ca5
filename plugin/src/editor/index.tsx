import { useSelect } from '@wordpress/data';
import { store as editorStore } from '@wordpress/editor';
import { useRef } from '@wordpress/element';
import { registerPlugin } from '@wordpress/plugins';
import { HonestHeadlines } from './components/honest-headlines.tsx';
import './styles/editor.scss';

/** The editor can switch to the post's template or to a pattern, which have no headline. */
function WhileEditingThePost(): JSX.Element | null {
	const currentId = useSelect(
		( select ) => select( editorStore ).getCurrentPostId(),
		[]
	);
	const postId = useRef( currentId );
	postId.current ??= currentId;
	return typeof currentId === 'number' && currentId === postId.current ? (
		<HonestHeadlines postId={ currentId } />
	) : null;
}

registerPlugin( 'honest-headlines', { render: WhileEditingThePost } );
