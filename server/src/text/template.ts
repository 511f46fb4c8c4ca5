/** Fills the `%1$s` places of a message that WordPress can also translate. */
export function fillIn( template: string, args: string[] ): string {
	return template.replace(
		/%(\d)\$s/g,
		( _, place: string ) => args[ Number( place ) - 1 ] ?? ''
	);
}
