/** Waits for a slow reader. console.log() would keep all that it has not yet taken in memory. */
export function print(
	line: string,
	stream: NodeJS.WritableStream = process.stdout
): Promise< void > {
	return new Promise( ( resolve ) => {
		stream.write( `${ line }\n`, () => resolve() );
	} );
}
