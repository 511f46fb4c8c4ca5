import type { Engine } from '../../check/engine.ts';
import type { Client, Task } from '../tasks.ts';
import { SideProcess } from './side-process.ts';

const IDLE_MS = 120_000;

/** Gives each task a process to itself, and keeps one warm for the next. The queues bound how many there are. */
export class Pool {
	#spare?: SideProcess;
	#timer?: NodeJS.Timeout;

	async perform(
		task: Task,
		engine: Engine,
		client: Client
	): Promise< string | undefined > {
		const side = this.#spare?.alive ? this.#spare : new SideProcess();
		this.#spare = undefined;
		try {
			return await side.perform( task, engine, client );
		} finally {
			if ( side.alive ) {
				this.#keep( side );
			}
		}
	}

	#keep( side: SideProcess ): void {
		this.#spare?.stop();
		this.#spare = side;
		clearTimeout( this.#timer );
		this.#timer = setTimeout( () => this.#spare?.stop(), IDLE_MS ).unref();
	}
}
