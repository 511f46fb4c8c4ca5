/** Not node:readline: in later versions of Node it also breaks at U+2028 and U+2029, which JSON leaves raw inside a string. */
export async function* linesOf(
	pieces: AsyncIterable< string >
): AsyncGenerator< string > {
	let begun = '';
	let followsReturn = false;
	for await ( const piece of pieces ) {
		const lines = (
			followsReturn ? piece.replace( /^\n/, '' ) : piece
		).split( /\r\n?|\n/ );
		followsReturn = piece ? piece.endsWith( '\r' ) : followsReturn;
		lines[ 0 ] = begun + lines[ 0 ];
		begun = lines.pop()!;
		yield* lines;
	}
	if ( begun ) {
		yield begun;
	}
}
