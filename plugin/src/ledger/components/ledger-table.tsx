import { useEffect, useRef, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { SHORTCUTS, choicesFor } from '../choices.ts';
import type { Choice, Row } from '../row.ts';
import { RowCells } from './row-cells.tsx';

const STEPS: Record< string, number > = {
	arrowdown: 1,
	j: 1,
	arrowup: -1,
	k: -1,
};

function focusRow( body: HTMLElement | null, key?: string ): void {
	(
		body?.querySelector< HTMLElement >( `[data-key="${ key }"]` ) ??
		body?.querySelector( 'tr' )
	)?.focus();
}

/** Tab stops at one row and its buttons, so a hundred numbers do not stand between the keyboard and the sources. */
export function LedgerTable( {
	rows,
	focus,
	onChoose,
}: {
	rows: Row[];
	/** Each new object moves the focus. */
	focus?: { key: string };
	onChoose: ( row: Row, choice: Choice ) => void;
} ): JSX.Element {
	const body = useRef< HTMLTableSectionElement >( null );
	const [ visited, setVisited ] = useState< string >();
	const current = rows.find( ( { key } ) => key === visited ) ?? rows[ 0 ];
	useEffect( () => {
		if ( focus ) {
			focusRow( body.current, focus.key );
		}
	}, [ focus ] );

	const onKeyDown = (
		event: React.KeyboardEvent,
		row: Row,
		place: number
	): void => {
		const key = event.key.toLowerCase();
		const step = STEPS[ key ];
		const choice = choicesFor( row ).find(
			( one ) => SHORTCUTS[ one ] === key
		);
		if (
			event.ctrlKey ||
			event.metaKey ||
			event.altKey ||
			! ( step || choice )
		) {
			return;
		}
		event.preventDefault();
		if ( choice ) {
			onChoose( row, choice );
		} else {
			focusRow(
				body.current,
				( rows[ place + ( step ?? 0 ) ] ?? row ).key
			);
		}
	};

	return (
		<table className="widefat">
			<thead>
				<tr>
					<th scope="col">{ __( 'Claim', 'honest-headlines' ) }</th>
					<th scope="col">{ __( 'Check', 'honest-headlines' ) }</th>
					<th scope="col">
						{ __( 'Decision', 'honest-headlines' ) }
					</th>
				</tr>
			</thead>
			<tbody ref={ body }>
				{ rows.map( ( row, place ) => (
					<tr
						key={ row.key }
						data-key={ row.key }
						data-open={ row.is_open }
						tabIndex={ row === current ? 0 : -1 }
						onFocus={ () => setVisited( row.key ) }
						onKeyDown={ ( event ) =>
							onKeyDown( event, row, place )
						}
					>
						<RowCells
							row={ row }
							isCurrent={ row === current }
							onChoose={ ( choice ) => onChoose( row, choice ) }
						/>
					</tr>
				) ) }
				{ ! rows.length && (
					<tr tabIndex={ -1 }>
						<td colSpan={ 3 }>
							{ __( 'Nothing to show.', 'honest-headlines' ) }
						</td>
					</tr>
				) }
			</tbody>
		</table>
	);
}
