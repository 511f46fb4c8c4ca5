/** Whether every bracket and double quotation mark that is opened is closed. A headline that fails was cut off. */
export function isBalanced( text: string ): boolean {
	const count = ( marks: RegExp ): number => text.match( marks )?.length ?? 0;
	return (
		count( /"/g ) % 2 === 0 &&
		count( /[“([（「『《【]/g ) === count( /[”)\]）」』》】]/g )
	);
}
