/** Sorts an archive into kept and dropped posts, and prints the summary. A large one takes minutes. */
import { Failure, describeFailure, messageOf } from '../../contract/failure.ts';
import { postFilter } from '../../contract/house.ts';
import { selectPosts } from '../../training/data/select.ts';

const [ file, filter ] = process.argv.slice( 2 );
try {
	const { summary } = await selectPosts(
		file!,
		postFilter.parse( JSON.parse( filter! ) )
	);
	console.log( JSON.stringify( { state: 'done', data: summary } ) );
} catch ( error ) {
	const failure =
		error instanceof Failure
			? error
			: new Failure( 'broken_file', messageOf( error ) );
	console.log(
		JSON.stringify( { state: 'failed', ...describeFailure( failure ) } )
	);
}
