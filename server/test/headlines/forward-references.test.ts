import { expect, test } from 'vitest';
import { forwardReferencesOf } from '../../src/headlines/forward-references/index.ts';

test.each( [
	[ 'demonstrative', 'en', 'This bridge ended a ferry route' ],
	[ 'demonstrative', 'en', "Ferry's owner hid this fault" ],
	[ 'personal-pronoun', 'en', 'He steered the ferry for 30 years' ],
	[ 'definite-article', 'en', 'The toll bridge that ended a ferry' ],
	[ 'ellipsis', 'en', 'The bridge opened, and then...' ],
	[ 'imperative', 'en', 'Meet the last ferry crew' ],
	[ 'interrogative', 'en', 'Why the ferry is stopping' ],
	[ 'general-noun', 'en', 'One thing islanders will miss' ],
	[ 'location-adverb', 'en', 'Here are the new bus stops' ],
	[ 'demonstrative', 'zh', '这座桥让渡轮停航' ],
	[ 'personal-pronoun', 'zh', '他開了三十年渡輪' ],
	[ 'definite-article', 'zh', '渡轮停航背后的大桥' ],
	[ 'ellipsis', 'zh', '大桥通车之后……' ],
	[ 'imperative', 'zh', '注意！渡轮三月停航' ],
	[ 'interrogative', 'zh', '渡輪為何停航' ],
	[ 'general-noun', 'zh', '渡轮停航前要办的三件事' ],
	[ 'location-adverb', 'zh', '新公交站设在这里' ],
] )( '%s in %s: %s', ( type, lang, headline ) => {
	expect( forwardReferencesOf( headline, lang ) ).toEqual( [ type ] );
} );

test.each( [
	[ 'en', 'Ferry to stop this week' ],
	[ 'en', 'The mayor resigns' ],
	[ 'en', 'Captain says he will retire' ],
	[ 'en', 'WHO warns of measles' ],
	[ 'en', 'Captain: ‘This is the end’' ],
	[ 'en', 'Watch maker cuts jobs' ],
	[ 'zh', '渡轮这周停航' ],
	[ 'zh', '警方认为何某涉嫌诈骗' ],
	[ 'zh', '渡轮无论如何都将停航' ],
	[ 'zh', '其他航线不受影响' ],
] )( 'in %s, "%s" withholds nothing', ( lang, headline ) => {
	expect( forwardReferencesOf( headline, lang ) ).toEqual( [] );
} );
