/** Micro-F1 over the given labels, as text for a table. A dash where no row has one of them. */
export function f1< Label >(
	guesses: Label[][],
	truths: Label[][],
	labels: Label[]
): string {
	const count = ( rows: Label[][] ): number =>
		rows.flat().filter( ( label ) => labels.includes( label ) ).length;
	const right = guesses.map( ( guess, i ) =>
		guess.filter( ( label ) => truths[ i ]!.includes( label ) )
	);
	return count( truths )
		? (
				( 2 * count( right ) ) /
				( count( guesses ) + count( truths ) )
		  ).toFixed( 2 )
		: '–';
}
