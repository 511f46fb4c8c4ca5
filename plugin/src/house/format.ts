function locale(): string | undefined {
	try {
		return Intl.getCanonicalLocales( document.documentElement.lang )[ 0 ];
	} catch {
		// Some of WordPress's locales are not valid language tags.
		return undefined;
	}
}

export function numberText(
	value: number,
	options: Intl.NumberFormatOptions = {}
): string {
	return value.toLocaleString( locale(), {
		maximumFractionDigits: 1,
		...options,
	} );
}

export function timeText( iso: string ): string {
	return new Date( iso ).toLocaleString( locale(), {
		dateStyle: 'medium',
		timeStyle: 'short',
	} );
}

export function listText( items: string[] ): string {
	return new Intl.ListFormat( locale() ).format( items );
}

export function languageText( code: string ): string {
	const names = new Intl.DisplayNames( locale(), { type: 'language' } );
	return ( /^[a-z]{2,3}$/.test( code ) && names.of( code ) ) || code;
}

export function minutesText( minutes: number ): string {
	return numberText( minutes, {
		style: 'unit',
		unit: 'minute',
		unitDisplay: 'long',
	} );
}
