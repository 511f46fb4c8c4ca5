import { __ } from '@wordpress/i18n';
import { type Choice, type Row, standingDecision } from './row.ts';

export const SHORTCUTS: Record< Choice, string > = {
	verified: 'v',
	wrong: 'w',
	false_alarm: 'f',
	reopened: 'r',
};

export function actionText( choice: Choice ): string {
	return {
		verified: __( 'Verify', 'honest-headlines' ),
		wrong: __( 'Mark wrong', 'honest-headlines' ),
		false_alarm: __( 'False alarm', 'honest-headlines' ),
		reopened: __( 'Reopen', 'honest-headlines' ),
	}[ choice ];
}

/** Only an alarm can be a false one, and only a decision can be reopened. */
export function choicesFor( row: Row ): Choice[] {
	const isAlarm = row.status !== 'supported' && row.status !== 'unchecked';
	const standing = standingDecision( row )?.decision;
	const all: ( Choice | false | undefined )[] = [
		'verified',
		'wrong',
		isAlarm && 'false_alarm',
		standing && 'reopened',
	];
	return all.filter(
		( choice ): choice is Choice => !! choice && choice !== standing
	);
}
