import type { NumberFinding } from '../contract.ts';

export function explanationOf( { explanation }: NumberFinding ): string {
	return explanation;
}
