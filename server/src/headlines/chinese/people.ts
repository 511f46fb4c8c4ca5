import type { Token } from './source.ts';

const TITLE =
	/(?:[^增成延生]长|总[统理裁监]|主[席任管]|发言人|负责人|创始人|教授|[行席令察法]官|学家|[析律程]师|[究议委]员|书记|大[臣使]|首[相脑]|领袖|代表|经理|董事|专家|卿|秘书|^c[eftm]o)$/;

export function isTitle( key: string ): boolean {
	return TITLE.test( key );
}

/** The dictionary lacks most people. A word that it does not know is a name if it ever follows a title. */
export function withPeople( tokens: Token[] ): Token[] {
	const names = new Set(
		tokens
			.filter(
				( { tag }, place ) =>
					tag === 'x' && isTitle( tokens[ place - 1 ]?.key ?? '' )
			)
			.map( ( { key } ) => key )
	);
	return tokens.map( ( token, place ) =>
		names.has( token.key ) &&
		( token.key.length > 1 || isTitle( tokens[ place - 1 ]?.key ?? '' ) )
			? { ...token, tag: 'nr' }
			: token
	);
}
