import type { Row } from '../row.ts';

export function Claim( {
	row: { place, sentence },
}: {
	row: Row;
} ): JSX.Element {
	const [ before, number, after ] = sentence;
	return (
		<>
			<p className="honest-headlines-ledger-detail">{ place }</p>
			<p>
				{ before }
				{ number && <mark>{ number }</mark> }
				{ after }
			</p>
		</>
	);
}
