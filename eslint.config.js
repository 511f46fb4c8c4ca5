import wordpress from '@wordpress/eslint-plugin';

export default [
	{ ignores: [ '.local', 'plugin/build', 'server/dist' ] },
	...wordpress.configs.recommended,
	{
		rules: {
			// The signature documents the parameters; a comment gives a reason.
			'jsdoc/require-param': 'off',
			// tsc resolves every import, and does so faster.
			'import/no-unresolved': 'off',
			'import/default': 'off',
			'import/named': 'off',
			'@wordpress/i18n-text-domain': [
				'error',
				{ allowedTextDomain: 'honest-headlines' },
			],
		},
	},
	{
		files: [ '**/*.ts', '**/*.tsx' ],
		ignores: [ '**/*.test.*', '**/*.spec.*', '**/test/**' ],
		rules: {
			'@typescript-eslint/explicit-module-boundary-types': 'error',
			'@typescript-eslint/no-explicit-any': 'error',
		},
	},
	{
		files: [ 'server/**', 'e2e/**' ],
		rules: { 'no-console': 'off' },
	},
];
