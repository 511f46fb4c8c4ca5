import { Notice } from '@wordpress/components';
import { Component } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { PropsWithChildren, ReactNode } from 'react';

/** WordPress guards a plugin, but not what it puts in a sidebar: a fault there would take the whole editor down. */
export class CrashGuard extends Component< PropsWithChildren > {
	override state = { hasCrashed: false };

	static getDerivedStateFromError(): { hasCrashed: boolean } {
		return { hasCrashed: true };
	}

	override render(): ReactNode {
		return this.state.hasCrashed ? (
			<Notice status="error" isDismissible={ false }>
				{ __(
					'The sidebar has failed. Save your work, and reload the page.',
					'honest-headlines'
				) }
			</Notice>
		) : (
			this.props.children
		);
	}
}
