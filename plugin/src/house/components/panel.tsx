import { Card, CardBody, CardHeader } from '@wordpress/components';
import { useId, useRef } from '@wordpress/element';
import type { ReactNode } from 'react';

export function Panel( {
	title,
	action,
	children,
}: {
	title: string;
	action?: ReactNode;
	/** Gets a way to keep the focus in the panel when the button that had it is gone. */
	children: ( keepFocus: () => void ) => ReactNode;
} ): JSX.Element {
	const id = useId();
	const heading = useRef< HTMLHeadingElement >( null );
	return (
		<Card as="section" aria-labelledby={ id }>
			<CardHeader>
				<h2 id={ id } ref={ heading } tabIndex={ -1 }>
					{ title }
				</h2>
				{ action }
			</CardHeader>
			<CardBody className="honest-headlines-house-stack">
				{ children( () => heading.current?.focus() ) }
			</CardBody>
		</Card>
	);
}
