import { describeFailure } from '../contract/failure.ts';
import { extract } from './extract.ts';

process.once( 'message', async ( file: { name: string; bytes: Buffer } ) => {
	process.send?.(
		await extract( file.name, file.bytes ).catch( describeFailure )
	);
} );
// SIGTERM can reach the whole process group while the server is still draining.
process.on( 'SIGTERM', () => {} );
process.once( 'disconnect', () => process.exit() );
