import { describeFailure } from '../contract/failure.ts';
import { extract } from './extract.ts';

process.once( 'message', async ( file: { name: string; bytes: Buffer } ) => {
	process.send?.(
		await extract( file.name, file.bytes ).catch( describeFailure )
	);
} );
process.once( 'disconnect', () => process.exit() );
