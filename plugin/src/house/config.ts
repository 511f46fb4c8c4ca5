export interface Section {
	id: number;
	name: string;
}

/** What PHP tells the screen. */
export interface Config {
	/** Labels, by name. */
	types: Record< string, string >;
	chosenTypes: string[];
	sections: Section[];
	pieceBytes: number;
	exportUrl: string;
	settingsUrl: string;
}
