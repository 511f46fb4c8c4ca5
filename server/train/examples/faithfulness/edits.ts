/**
 * Small edits of a published headline. Each edit that breaks it has a twin that
 * keeps it true, so that having been edited tells the model nothing.
 */
import type { Published } from '../../../eval/samples.ts';
import type { Language } from '../../../src/contract/shared.ts';
import type { Fault } from '../../../src/runtime/models.ts';
import { CHINESE_ACTORS, EDITS } from './edit-tables.ts';
import {
	chanceOf,
	pick,
	sample,
} from '../../../src/training/examples/chance.ts';
import { type Claim } from '../../../src/training/examples/claims.ts';

interface Source extends Published {
	lang: Language;
	/** Another story from the same outlet. */
	stranger: Published;
}

interface Twins {
	words: string;
	fault: Fault;
	breaking: string;
	keeping?: string;
}

const NAME =
	/(?<=[a-z,] )\p{Lu}\p{Ll}{2,}(?: \p{Lu}\p{Ll}+)?\b(?![ -]\p{Lu})/gu;
const DATE = /day$|^(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)/;

function patternOf( words: string, lang: Language ): RegExp {
	return lang === 'zh'
		? new RegExp( `(?<![即不未])${ words }(?![于经会近於經會])` )
		: new RegExp( `(?<![\\w'-])${ words }(?![\\w-])`, 'i' );
}

function namesIn( body: string ): string[] {
	return [ ...new Set( body.match( NAME ) ) ].filter(
		( name ) => ! DATE.test( name )
	);
}

function englishActor( { headline, body, stranger }: Source ): Twins[] {
	const surnameOf = ( name: string ): string => name.split( ' ' ).at( -1 )!;
	const isNamed = ( name: string ): boolean =>
		name.split( ' ' ).some( ( part ) => headline.includes( part ) );
	const names = namesIn( body );
	const name = names.find(
		( candidate ) =>
			patternOf( surnameOf( candidate ), 'en' ).test( headline ) &&
			! body.includes( surnameOf( candidate ).toLowerCase() )
	);
	const others = (
		chanceOf( headline ) < 0.6 ? names : namesIn( stranger.body )
	).filter( ( other ) => ! isNamed( other ) );
	const other = pick( others.slice( 0, 5 ), body );
	if ( ! name || ! other ) {
		return [];
	}
	const words = headline.includes( name ) ? name : surnameOf( name );
	return [
		{
			words,
			fault: body.includes( other ) ? 'wrong-actor' : 'invented-detail',
			breaking: other,
			keeping: name === words ? undefined : name,
		},
	];
}

function chineseActor( { headline, body }: Source ): Twins[] {
	const isTraditional = /[國會個們]/.test( body );
	return CHINESE_ACTORS[
		isTraditional ? 'traditional' : 'simplified'
	].flatMap( ( names ) => {
		const group = names.split( ' ' );
		const words = group.find( ( actor ) => headline.includes( actor ) );
		const other = pick(
			group.filter(
				( actor ) => ! ( headline + body ).includes( actor )
			),
			headline
		);
		return words && other
			? [
					{
						words,
						fault: 'wrong-actor',
						breaking: other,
						keeping: `${ words }方面`,
					},
			  ]
			: [];
	} );
}

function fromTables( { headline, lang }: Source ): Twins[] {
	return Object.entries( EDITS[ lang ] ).flatMap( ( [ fault, edits ] ) =>
		edits
			.filter( ( [ words ] ) =>
				patternOf( words, lang ).test( headline )
			)
			.slice( 0, 1 )
			.map( ( [ words, breaking, keeping ] ) => ( {
				words,
				fault: fault as Fault,
				breaking,
				keeping,
			} ) )
	);
}

function inCaseOf( model: string, words: string ): string {
	return /^\p{Lu}/u.test( model )
		? words.replace( /\b\p{Ll}/gu, ( letter ) => letter.toUpperCase() )
		: words;
}

/** The end of another story's headline, put on the start of this one. */
function spliced( { headline, stranger, lang }: Source ): Claim {
	const halves = ( text: string ): string[] => {
		const units = text.split( lang === 'zh' ? '' : /(?<= )/ );
		const cut = Math.ceil( units.length * 0.6 );
		return [ units.slice( 0, cut ), units.slice( cut ) ].map( ( half ) =>
			half.join( '' )
		);
	};
	return {
		marked: `${ halves( headline )[ 0 ] }[[${
			halves( stranger.headline )[ 1 ]
		}]]`,
		supported: false,
		fault: 'invented-detail',
	};
}

export function editsOf( source: Source ): Claim[] {
	const { headline, lang, stranger } = source;
	const actor = lang === 'zh' ? chineseActor : englishActor;
	const claims = sample(
		[ ...fromTables( source ), ...actor( source ) ],
		2,
		( { words } ) => headline + words
	).flatMap( ( { words, fault, breaking, keeping } ): Claim[] => {
		const put = ( open: string, text: string, close: string ): string =>
			headline.replace(
				patternOf( words, lang ),
				( found ) => open + inCaseOf( found, text ) + close
			);
		return [
			{ marked: put( '[[', breaking, ']]' ), supported: false, fault },
			{ marked: put( '', keeping ?? words, '' ), supported: true },
		].filter(
			( { marked, supported } ) =>
				marked !== headline && ( ! supported || keeping )
		);
	} );
	if ( claims.length > 0 ) {
		return claims;
	}
	// Without a negative, the model would learn that whatever sounds published is true.
	return [
		chanceOf( headline ) < 0.8
			? spliced( source )
			: {
					marked: `[[${ stranger.headline }]]`,
					supported: false,
					fault: 'invented-detail',
			  },
	];
}
