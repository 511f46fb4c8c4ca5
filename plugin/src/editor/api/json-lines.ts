/** Yields each line's value as soon as the line is whole. */
export async function* jsonLines< Line >(
	stream: ReadableStream< Uint8Array >
): AsyncGenerator< Line > {
	const reader = stream.getReader();
	const decoder = new TextDecoder();
	let unfinished = '';
	for ( let done = false; ! done;  ) {
		const chunk = await reader.read();
		done = chunk.done;
		const lines = (
			unfinished + decoder.decode( chunk.value, { stream: ! done } )
		).split( '\n' );
		unfinished = done ? '' : lines.pop() ?? '';
		for ( const line of lines ) {
			if ( line.trim() ) {
				yield JSON.parse( line );
			}
		}
	}
}
