import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Engine } from 'php-parser';
import ts from 'typescript';

export const DOMAIN = 'honest-headlines';

export interface SourceString {
	context: string;
	text: string;
	plural?: string;
	/** For the translator. */
	comment?: string;
	/** Relative to the plugin's folder. */
	files: string[];
}

interface Call {
	name: string;
	/** Undefined where an argument is not a plain literal. */
	args: ( string | undefined )[];
	line: number;
}

/** What each argument before the domain is. */
const SIGNATURES: Record< string, string[] > = {
	__: [ 'text' ],
	_e: [ 'text' ],
	_x: [ 'text', 'context' ],
	_n: [ 'text', 'plural', 'count' ],
	_nx: [ 'text', 'plural', 'count', 'context' ],
};

const HINT = /\/[*/]\s*(translators:[^]*?)\s*(?:\*\/|$)/m;

type Token = [ kind: string, text: string, line: number ];

/** From just after the opening bracket. */
function phpArguments( tokens: Token[] ): Call[ 'args' ] {
	const args = [ '' ];
	let depth = 0;
	for ( const [ , text ] of tokens ) {
		depth +=
			Number( /^[([]$/.test( text ) ) - Number( /^[)\]]$/.test( text ) );
		if ( depth < 0 ) {
			break;
		}
		args.push( depth === 0 && text === ',' ? '' : args.pop() + text );
	}
	return args.map(
		( code ) =>
			/^'((?:[^'\\]|\\.)*)'$/s
				.exec( code )?.[ 1 ]
				?.replace( /\\(['\\])/g, '$1' )
	);
}

/** By tokens, since the package's parser rejects some valid PHP. */
function* phpCalls( code: string ): Generator< Call > {
	const tokens = new Engine( {} )
		.tokenGetAll( code )
		.map( ( token ) =>
			typeof token === 'string' ? [ '', token, 0 ] : token
		)
		.filter(
			( [ kind ] ) => ! /WHITESPACE|COMMENT/.test( `${ kind }` )
		) as Token[];
	for ( const [ index, [ kind, name, line ] ] of tokens.entries() ) {
		if ( kind === 'T_STRING' && tokens[ index + 1 ]?.[ 1 ] === '(' ) {
			yield {
				name: name.replace( /^esc_(?:html|attr)/, '' ),
				args: phpArguments( tokens.slice( index + 2 ) ),
				line,
			};
		}
	}
}

function* scriptCalls( node: ts.Node, file: ts.SourceFile ): Generator< Call > {
	if ( ts.isCallExpression( node ) && ts.isIdentifier( node.expression ) ) {
		yield {
			name: node.expression.text,
			args: node.arguments.map( ( each ) =>
				ts.isStringLiteralLike( each ) ? each.text : undefined
			),
			line:
				file.getLineAndCharacterOfPosition( node.getStart( file ) )
					.line + 1,
		};
	}
	for ( const child of node.getChildren( file ) ) {
		yield* scriptCalls( child, file );
	}
}

function callsOf( file: string, code: string ): Iterable< Call > {
	if ( file.endsWith( '.php' ) ) {
		return phpCalls( code );
	}
	const tree = ts.createSourceFile( file, code, ts.ScriptTarget.Latest );
	return scriptCalls( tree, tree );
}

/** Throws at a call that could never be translated. */
export function* stringsIn(
	file: string,
	code: string
): Generator< SourceString > {
	const lines = code.split( '\n' );
	for ( const { name, args, line } of callsOf( file, code ) ) {
		const roles = Object.hasOwn( SIGNATURES, name ) && SIGNATURES[ name ];
		if ( ! roles ) {
			continue;
		}
		if (
			args[ roles.length ] !== DOMAIN ||
			roles.some( ( role, i ) => role !== 'count' && ! args[ i ] )
		) {
			throw new Error(
				`${ file }:${ line }: ${ name }() needs plain literals, and the domain '${ DOMAIN }'.`
			);
		}
		const [ text = '', plural, context = '' ] = [
			'text',
			'plural',
			'context',
		].map( ( role ) => args[ roles.indexOf( role ) ] );
		const comment = HINT.exec( lines[ line - 2 ] ?? '' )?.[ 1 ];
		yield { context, text, plural, comment, files: [ file ] };
	}
}

/** WordPress translates these lines of the main file for the Plugins screen. */
function* headerStrings( folder: string ): Generator< SourceString > {
	const file = `${ DOMAIN }.php`;
	for ( const [ , text = '' ] of readFileSync(
		join( folder, file ),
		'utf8'
	).matchAll( /^ \* (?:Plugin Name|Description): +(.+)$/gm ) ) {
		yield { context: '', text, files: [ file ] };
	}
}

/** Every string that the plugin can show, once each, in the order of its files. */
export function sourceStrings( folder: string ): SourceString[] {
	const found = readdirSync( folder, { recursive: true, encoding: 'utf8' } )
		.map( ( file ) => file.replaceAll( '\\', '/' ) )
		.filter( ( file ) => /\.(?:php|tsx?)$/.test( file ) )
		.filter( ( file ) => ! /(?:^|\/)(?:build|tests?)\//.test( file ) )
		.sort()
		.flatMap( ( file ) => [
			...stringsIn( file, readFileSync( join( folder, file ), 'utf8' ) ),
		] );
	const strings = new Map< string, SourceString >();
	for ( const each of [ ...headerStrings( folder ), ...found ] ) {
		const key = JSON.stringify( [ each.context, each.text ] );
		const known = strings.get( key );
		strings.set( key, {
			...each,
			plural: known?.plural ?? each.plural,
			comment: known?.comment ?? each.comment,
			files: [
				...new Set( [ ...( known?.files ?? [] ), ...each.files ] ),
			],
		} );
	}
	return [ ...strings.values() ];
}
