import type {
	DataSummary,
	DropReason,
	Estimate,
	HouseReport,
} from '../../contract/house.ts';

const REASONS: Record< DropReason, string > = {
	unreadable: 'unreadable',
	unpublished: 'private or not published',
	protected: 'password-protected',
	type: 'of another type',
	section: 'in another section',
	date: 'outside the dates, or undated',
	short: 'too short',
	language: 'in another language',
	duplicate: 'duplicates',
	numbers: 'with a headline that fails its number check',
	surplus: 'older than the most that a run takes',
};

const MEASURES: Record< keyof HouseReport[ 'measures' ], string > = {
	likeness: 'Likeness (ROUGE-1)',
	faithfulness: 'Faithful drafts, %',
	numbers: 'Right numbers, %',
	teasers: 'Teasers, %',
	length: 'Length, characters',
};
const COLUMN = 22;

/** A headline must not move the terminal's cursor. */
function plain( text: string ): string {
	return text.replace( /\p{Cc}+/gu, ' ' );
}

export function dataInWords( {
	read,
	kept,
	training,
	heldOut,
	language,
	dropped,
	problem,
}: DataSummary ): string {
	const use = problem
		? ''
		: `: ${ training } to train on, and the newest ${ heldOut } held out`;
	return [
		`Kept ${ kept } of ${ read } posts, in ${
			language === 'zh' ? 'Chinese' : 'English'
		}${ use }.`,
		...dropped.flatMap( ( { reason, count, examples } ) => [
			`Dropped ${ count }: ${ REASONS[ reason ] }`,
			...examples.map( ( { place, headline, detail } ) =>
				plain(
					`  ${ place }${ headline ? `: ${ headline }` : '' }${
						detail ? ` (${ detail })` : ''
					}`
				)
			),
		] ),
	].join( '\n' );
}

function row( cells: string[] ): string {
	return cells
		.map( ( cell ) => cell.padEnd( COLUMN ) )
		.join( ' ' )
		.trimEnd();
}

function figure( { value, low, high }: Estimate, sign = '' ): string {
	return `${ value > 0 ? sign : '' }${ value.toFixed( 1 ) } (${ low.toFixed(
		1
	) } to ${ high.toFixed( 1 ) })`;
}

export function reportInWords( {
	posts,
	against,
	measures,
	published,
	examples,
	warnings,
}: HouseReport ): string {
	return [
		`On ${ posts } held-out posts, with 95% intervals. The live model is ${ against }.`,
		row( [ '', 'Live', 'House', 'Change' ] ),
		...Object.entries( MEASURES ).map( ( [ name, label ] ) => {
			const { live, house, change } =
				measures[ name as keyof typeof MEASURES ];
			return row( [
				label,
				figure( live ),
				figure( house ),
				figure( change, '+' ),
			] );
		} ),
		`The published headlines are ${ published.teasers }% teasers, and ${ published.length } characters long.`,
		...examples.flatMap( ( example ) => [
			'',
			plain( `Published  ${ example.published }` ),
			plain( `Live       ${ example.live ?? '(none)' }` ),
			plain( `House      ${ example.house ?? '(none)' }` ),
		] ),
		...warnings.map( ( { message } ) => `\nWarning: ${ message }` ),
	].join( '\n' );
}
