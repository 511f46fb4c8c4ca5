import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE = {
	/** A pause this short is likely to lie between two steps of one request. */
	pauseMs: 3_000,
	/** After this, a model that waits takes a seat even from one that is busy. */
	waitMs: 20_000,
	idleMs: 120_000,
};

export interface Tenant {
	/** It will get no new requests. */
	isRetired: boolean;
	unload: () => void;
}

interface Seat {
	users: number;
	lastUsed: number;
	/** It takes no more work, and goes when its own has ended. */
	isLeaving: boolean;
}

/** Bounds how many versions of one model are in memory, however many sites have their own. */
export class Seats {
	#limit: number;
	/** The least recently used comes first. */
	#seats = new Map< Tenant, Seat >();
	#queue: { tenant: Tenant }[] = [];

	constructor( limit: number ) {
		this.#limit = limit;
	}

	get tenants(): Tenant[] {
		return [ ...this.#seats.keys() ];
	}

	/** The tenant is not unloaded while its work runs. */
	async hold< T >(
		tenant: Tenant,
		signal: AbortSignal | undefined,
		work: () => Promise< T >
	): Promise< T > {
		const seat =
			this.#enter( tenant ) ?? ( await this.#wait( tenant, signal ) );
		try {
			return await work();
		} finally {
			seat.users--;
			seat.lastUsed = Date.now();
		}
	}

	/** Unloads what is idle, but for the latest used: one site never waits for a load. */
	sweep(): void {
		const latest = this.tenants.at( -1 );
		for ( const [ tenant, { users, lastUsed } ] of this.#seats ) {
			const idle = users ? 0 : Date.now() - lastUsed;
			if (
				tenant.isRetired
					? idle >= PATIENCE.pauseMs
					: idle >= PATIENCE.idleMs && tenant !== latest
			) {
				this.evict( tenant );
			}
		}
	}

	evict( tenant: Tenant ): void {
		this.#seats.delete( tenant );
		tenant.unload();
	}

	#enter( tenant: Tenant, isNext = ! this.#queue.length ): Seat | undefined {
		const known = this.#seats.get( tenant );
		if (
			known
				? known.isLeaving
				: ! isNext || this.#seats.size >= this.#limit
		) {
			return undefined;
		}
		const seat = known ?? { users: 0, lastUsed: 0, isLeaving: false };
		seat.users++;
		this.#seats.delete( tenant );
		this.#seats.set( tenant, seat );
		return seat;
	}

	async #wait( tenant: Tenant, signal?: AbortSignal ): Promise< Seat > {
		const ticket = { tenant };
		this.#queue.push( ticket );
		let since: number | undefined;
		try {
			for ( ; ; await sleep( 50, undefined, { signal } ) ) {
				const isNext = this.#queue[ 0 ] === ticket;
				if ( isNext ) {
					since ??= Date.now();
					this.#makeRoom( tenant, Date.now() - since );
				}
				const seat = this.#enter( tenant, isNext );
				if ( seat ) {
					return seat;
				}
			}
		} finally {
			if ( this.#queue[ 0 ] === ticket ) {
				this.#seats.forEach( ( seat ) => ( seat.isLeaving = false ) );
			}
			this.#queue.splice( this.#queue.indexOf( ticket ), 1 );
		}
	}

	#makeRoom( newcomer: Tenant, waited: number ): void {
		if ( this.#seats.has( newcomer ) || this.#seats.size < this.#limit ) {
			return;
		}
		const seats = [ ...this.#seats ];
		if (
			waited >= PATIENCE.waitMs &&
			! seats.some( ( [ , seat ] ) => seat.isLeaving )
		) {
			seats[ 0 ]![ 1 ].isLeaving = true;
		}
		const [ tenant ] =
			seats.find(
				( [ , { users, lastUsed, isLeaving } ] ) =>
					! users &&
					( isLeaving || Date.now() - lastUsed >= PATIENCE.pauseMs )
			) ?? [];
		if ( tenant ) {
			this.evict( tenant );
		}
	}
}
