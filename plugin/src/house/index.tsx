import { createRoot } from '@wordpress/element';
import { HouseScreen } from './components/house-screen.tsx';
import type { Config } from './config.ts';
import './house.scss';

const root = document.getElementById( 'honest-headlines-house' );
if ( root?.dataset.config ) {
	const config: Config = JSON.parse( root.dataset.config );
	createRoot( root ).render( <HouseScreen config={ config } /> );
}
