/** Reads just enough of an ONNX file to see what it does, without running it. The field numbers are onnx.proto's. */

type Fields = Map< number, Buffer[] >;

const MODEL = { graph: 7, functions: 25 };
const GRAPH = { nodes: 1, tensors: 5, sparseTensors: 15 };
const NODE = { operator: 4, attributes: 5, domain: 7 };
const ATTRIBUTE = {
	tensor: 5,
	graph: 6,
	tensors: 10,
	graphs: 11,
	sparseTensor: 22,
	sparseTensors: 23,
};
const TENSOR = { externalData: 13 };

const FIXED_WIDTHS: Record< number, number > = { 1: 8, 5: 4 };

/** The strings and messages of one protobuf message. Its numbers are passed over. */
function fieldsOf( bytes: Buffer ): Fields {
	const fields: Fields = new Map();
	let at = 0;
	const varint = (): number => {
		for ( let value = 0, scale = 1; ; scale *= 128 ) {
			const byte = bytes[ at++ ] ?? 0;
			value += ( byte % 128 ) * scale;
			if ( byte < 128 ) {
				return value;
			}
		}
	};
	while ( at < bytes.length ) {
		const tag = varint();
		const kind = tag % 8;
		if ( tag >= 2 ** 32 ) {
			at = NaN;
		} else if ( kind === 0 ) {
			varint();
		} else if ( kind === 2 ) {
			const length = varint();
			const number = Math.floor( tag / 8 );
			const values = fields.get( number ) ?? [];
			values.push( bytes.subarray( at, ( at += length ) ) );
			fields.set( number, values );
		} else {
			at += FIXED_WIDTHS[ kind ] ?? NaN;
		}
	}
	if ( at !== bytes.length ) {
		throw new Error( 'it is not an ONNX file' );
	}
	return fields;
}

function within( messages: Fields[], ...numbers: number[] ): Fields[] {
	return messages.flatMap( ( fields ) =>
		numbers.flatMap( ( number ) =>
			( fields.get( number ) ?? [] ).map( fieldsOf )
		)
	);
}

/** Throws if the graph points at other files, or holds graphs or functions of its own. */
export function operatorsOf( bytes: Buffer ): Set< string > {
	const model = [ fieldsOf( bytes ) ];
	const graphs = within( model, MODEL.graph );
	const nodes = within( graphs, GRAPH.nodes );
	const attributes = within( nodes, NODE.attributes );
	const tensors = [
		...within( graphs, GRAPH.tensors ),
		...within( attributes, ATTRIBUTE.tensor, ATTRIBUTE.tensors ),
	];
	if ( tensors.some( ( tensor ) => tensor.has( TENSOR.externalData ) ) ) {
		throw new Error( 'it points at other files' );
	}
	const others = [
		within( model, MODEL.functions ),
		within( graphs, GRAPH.sparseTensors ),
		within(
			attributes,
			ATTRIBUTE.graph,
			ATTRIBUTE.graphs,
			ATTRIBUTE.sparseTensor,
			ATTRIBUTE.sparseTensors
		),
	].flat();
	if ( others.length || ! nodes.length ) {
		throw new Error( 'it is not one plain graph' );
	}
	// Of a field that is repeated, protobuf takes the last.
	return new Set(
		nodes.map( ( node ) =>
			[ NODE.domain, NODE.operator ]
				.map( ( field ) => String( node.get( field )?.at( -1 ) ?? '' ) )
				.filter( Boolean )
				.join( '.' )
		)
	);
}
