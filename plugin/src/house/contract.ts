// Types alone: a value from the contract would pull zod into the bundle.
export type {
	Comparison,
	DataSummary,
	DropReason,
	Estimate,
	HouseCard,
	HousePart,
	HouseReport,
	PostFilter,
	Stage,
} from '../../../server/src/contract/house.ts';
export type {
	Job,
	JobInput,
	Overview,
	Upload,
} from '../../../server/src/contract/training.ts';
