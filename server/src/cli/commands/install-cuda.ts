import type { Command } from 'commander';
import { installCuda } from '../../runtime/cuda.ts';
import { chooseDevice } from '../../runtime/device.ts';

export function register( program: Command ): void {
	program
		.command( 'install-cuda' )
		.description( 'download the CUDA provider, and try it' )
		.action( async () => {
			console.error( 'Downloading the CUDA provider…' );
			await installCuda();
			const { provider, reason } = await chooseDevice( 'cuda' );
			if ( provider !== 'cuda' ) {
				throw new Error(
					`The provider is installed, but it failed its trial. ${ reason } It also needs NVIDIA’s driver, CUDA and cuDNN.`
				);
			}
			console.error( 'CUDA works. Restart the server to use it.' );
		} );
}
