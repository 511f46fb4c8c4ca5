import { Option } from 'commander';

export const modelOption = new Option(
	'--model <dir>',
	'a house model, as `train --out` made it'
);

export const siteOption = new Option(
	'--site <id>',
	'whose house models to use (default: default)'
);
