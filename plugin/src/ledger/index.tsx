import { createRoot } from '@wordpress/element';
import type { Config } from './client.ts';
import { LedgerScreen } from './components/ledger-screen.tsx';
import './ledger.scss';

const root = document.getElementById( 'honest-headlines-ledger' );
if ( root?.dataset.config ) {
	const config: Config = JSON.parse( root.dataset.config );
	createRoot( root ).render( <LedgerScreen config={ config } /> );
}
