/** The clauses of a source: what each is about, whether it is claimed, and who says it. */
import type { Ranker } from '../ranker.ts';
import { clauseOf, SUPPOSES, type Clause } from './clause.ts';
import { withPeople } from './people.ts';
import { antecedentOf, inheritedBy, namesAgain } from './reference.ts';
import { rolesOf } from './roles.ts';
import type { Token } from './source.ts';

export interface Outline {
	tokens: Token[];
	roles: string;
	clauses: Clause[];
	/** By the place of a token. */
	clauseAt: Clause[];
}

function split( tokens: Token[], roles: string ): [ number, number ][] {
	const spans: [ number, number ][] = [];
	let from = 0;
	tokens.forEach( ( { clause }, place ) => {
		const isLast = tokens[ place + 1 ]?.clause !== clause;
		// "X says Y" is two clauses, with or without a comma.
		const introduces = /^s[^.sed]+[va][^.]/.test(
			roles.slice( place, place + 30 )
		);
		if ( isLast || introduces ) {
			spans.push( [ from, roles[ place ] === '.' ? place : place + 1 ] );
			from = place + 1;
		}
	} );
	return spans;
}

/** The last word of its subject, if that names something. */
function subjectOf(
	{ kind, text, subject, predicate }: Clause,
	tokens: Token[],
	roles: string
): number | undefined {
	const { key, tag } = tokens[ predicate - 1 ]!;
	const isThing =
		/[Nnm]/.test( roles[ predicate - 1 ]! ) &&
		key !== '等' &&
		( text.endsWith( '公告' ) || ! /^[vdtif]$/.test( tag ) );
	return isThing &&
		( kind !== 'adjunct' ||
			roles.slice( subject, predicate ).includes( 'N' ) )
		? predicate - 1
		: undefined;
}

/** Whether a comma only gave the reader a breath, so that what came before it is not whole. */
function isCutOff(
	before: Clause,
	{ from, text }: Clause,
	roles: string
): boolean {
	// 先行先试政策，使…
	const isSubject =
		/^(?:[使让是]|包括|公然)/.test( text ) &&
		/d[^v]*v[Nn]+$|^[^v]*v?[^v]*d[Nn]+$/.test(
			roles.slice( before.from, before.to )
		);
	// 将向低收入人士，发放津贴
	const waitsForVerb =
		roles[ from ] === 'v' &&
		/^[atv]*p/.test( roles.slice( before.predicate ) ) &&
		/(?:人士?|公司|者|家庭|企业|国家|机构|居民|市民)$/.test( before.text );
	return isSubject || waitsForVerb || roles[ from ] === '&';
}

export function outlineOf( words: Token[], ranker: Ranker ): Outline {
	const tokens = withPeople( words );
	let roles = rolesOf( tokens );
	const clauses: Clause[] = [];
	const setsScene = ( { kind, about, from, to, text }: Clause ): boolean =>
		kind === 'adjunct' &&
		about === undefined &&
		/^[ct]*(?:p|t|$)/.test( roles.slice( from, to ) ) &&
		! text.startsWith( '为' );
	for ( const span of split( tokens, roles ) ) {
		const sentence = clauses.filter(
			( { from } ) =>
				tokens[ from ]!.sentence === tokens[ span[ 0 ] ]!.sentence
		);
		// Until a sentence has made a statement, there is no subject for a clause to share.
		const isFirst = sentence.every( ( { kind } ) => kind !== 'statement' );
		const [ clause, own ] = clauseOf(
			tokens,
			roles,
			span,
			ranker,
			isFirst
		);
		roles = roles.slice( 0, clause.from ) + own + roles.slice( clause.to );
		if ( sentence.some( ( { text } ) => SUPPOSES.test( text ) ) ) {
			clause.kind = 'unclaimed';
		}
		clause.refersBack ||= namesAgain( clause, tokens, roles );
		if ( clause.refersBack ) {
			clause.about = antecedentOf( clause, clauses, tokens, roles );
		} else if ( clause.predicate > clause.subject ) {
			clause.about = subjectOf( clause, tokens, roles );
		} else {
			clause.about = inheritedBy(
				clause,
				sentence.findLast( ( other ) => ! setsScene( other ) ),
				roles
			);
		}
		const before = sentence.at( -1 );
		if (
			before?.kind === 'statement' &&
			isCutOff( before, clause, roles )
		) {
			before.kind = 'adjunct';
		}
		clause.voice = sentence.findLast(
			( { kind } ) => kind === 'attribution'
		);
		clauses.push( clause );
	}
	const clauseAt = tokens.map(
		( _, place ) => clauses.findLast( ( { from } ) => from <= place )!
	);
	return { tokens, roles, clauses, clauseAt };
}
