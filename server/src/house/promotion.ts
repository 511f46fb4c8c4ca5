import { join } from 'node:path';
import { DEFAULT_MODEL } from '../contract/check.ts';
import { Failure } from '../contract/failure.ts';
import { CARD_FILE } from '../contract/house.ts';
import type { PromoteInput, RollbackInput } from '../contract/training.ts';
import { trimWeights } from './cache.ts';
import { writeRecord } from './disk.ts';
import { readCard } from './folder.ts';
import type { Houses } from './houses.ts';
import { whyOverride } from './override.ts';
import type { Site, SiteState } from './sites.ts';

/** Nothing changes until the model has loaded and answered. */
async function switchTo(
	id: string,
	site: Site,
	houses: Houses,
	seen: SiteState,
	record: ( state: SiteState ) => void
): Promise< void > {
	const house =
		id === DEFAULT_MODEL ? undefined : await houses.tryOut( site, id );
	try {
		await site.locked( () => {
			const state = site.state();
			if ( state.live !== seen.live ) {
				if ( state.live === id ) {
					house?.close();
					return;
				}
				throw new Failure(
					'conflict',
					`Someone else made ${ state.live } live meanwhile. Look again, and then choose.`
				);
			}
			if ( house ) {
				site.find( id );
			}
			record( state );
			houses.adopt( site, house );
		} );
	} catch ( error ) {
		house?.close();
		throw error;
	}
	await trimWeights( site, houses.settings );
}

export async function promote(
	id: string,
	site: Site,
	houses: Houses,
	{ by, override }: PromoteInput
): Promise< void > {
	const seen = site.state();
	if ( id === seen.live ) {
		return;
	}
	const loss = whyOverride( id, site, houses.fallback.name );
	if ( loss && ! override ) {
		throw new Failure(
			'less_faithful',
			`${ loss } Promoting it needs an override.`
		);
	}
	await switchTo( id, site, houses, seen, ( { stack, changes } ) => {
		const at = new Date().toISOString();
		const save = (): void =>
			site.save( {
				stack: [ id, ...stack ],
				changes: [
					{ action: 'promote', model: id, by, at },
					...changes,
				],
			} );
		if ( id === DEFAULT_MODEL ) {
			return save();
		}
		const card = readCard( site.find( id ) );
		const file = join( site.find( id ), CARD_FILE );
		// The card first: no model is ever live without saying who promoted it.
		writeRecord( file, {
			...card,
			promotions: [ ...card.promotions, { by, at, override: !! loss } ],
		} );
		try {
			save();
		} catch ( error ) {
			writeRecord( file, card );
			throw error;
		}
	} );
}

export async function rollBack(
	site: Site,
	houses: Houses,
	{ by, from }: RollbackInput
): Promise< void > {
	const seen = site.state();
	const { live, previous } = seen;
	if ( from !== undefined && from !== live ) {
		throw new Failure(
			'conflict',
			`The live model is ${ live }, not ${ from }. Nothing was changed.`
		);
	}
	if ( ! previous ) {
		throw new Failure(
			'conflict',
			'There is no earlier model to go back to.'
		);
	}
	await switchTo( previous, site, houses, seen, ( { stack, changes } ) => {
		const at = new Date().toISOString();
		site.save( {
			stack: stack.slice( 1 ),
			changes: [
				{ action: 'rollback', model: previous, by, at },
				...changes,
			],
		} );
	} );
}
