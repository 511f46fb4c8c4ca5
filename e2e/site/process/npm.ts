import type { Command } from './child.ts';

/** On Windows npm is a batch file, which only a shell can run. */
export function npm( ...args: string[] ): Command {
	return process.platform === 'win32'
		? [ 'cmd.exe', '/d', '/c', 'npm', ...args ]
		: [ 'npm', ...args ];
}
