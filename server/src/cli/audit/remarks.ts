import { printable } from '../report.ts';

const SECONDS_BETWEEN_COUNTS = 10;

/** What the audit says on standard error: how far it is, and what it left out. */
export class Remarks {
	readonly #skipped = new Map< string, number >();
	#undated?: { count: number; first: string };
	#done = 0;
	#countedAt = Date.now();

	done(): void {
		this.#done++;
		if ( Date.now() - this.#countedAt > SECONDS_BETWEEN_COUNTS * 1000 ) {
			this.#countedAt = Date.now();
			console.error( `Posts so far: ${ this.#done }` );
		}
	}

	skipped( reason: string ): void {
		this.#skipped.set( reason, ( this.#skipped.get( reason ) ?? 0 ) + 1 );
	}

	undated( place: string, date: string ): void {
		this.#undated ??= {
			count: 0,
			first: `${ place } has ${ JSON.stringify( date.slice( 0, 40 ) ) }`,
		};
		this.#undated.count++;
	}

	closing(): string[] {
		const skipped = [ ...this.#skipped ]
			.map( ( [ reason, count ] ) => `${ count } ${ reason }` )
			.join( ', ' );
		return [
			this.#done === 0 && 'The file holds no posts to check.',
			skipped && `Left out: ${ skipped }.`,
			this.#undated &&
				`Dates that are unreadable or could be read two ways, counted under "No date": ${
					this.#undated.count
				}. ${
					this.#undated.first
				}. Write dates as 2024-03-05, or give --date-order dmy or mdy.`,
		]
			.filter( ( line ): line is string => !! line )
			.map( printable );
	}
}
