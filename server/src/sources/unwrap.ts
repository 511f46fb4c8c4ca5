/** A long line that stops in mid-sentence was wrapped, and goes on in the next. The rows of a table do not. */
export function unwrapped( text: string ): string {
	return text
		.replace(
			/^(?!.*(?:\t| \| ))(.{50,130}[\p{L}\p{N},%]) *\n(?=[\p{L}\p{N}$£€"“(])(?!.*(?:\t| \| ))/gmu,
			'$1 '
		)
		.replace(
			/^(?!.*(?:\t| \| ))(.{25,60}[\p{sc=Han}，、])\n(?=[\p{sc=Han}\d])|^(.{25,60}\p{sc=Han}[\d.,]+)\n(?=\p{sc=Han})/gmu,
			'$1$2'
		);
}
