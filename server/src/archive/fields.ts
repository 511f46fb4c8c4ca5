/** Best first. Case, spaces and punctuation do not count. */
const NAMES = {
	headline: 'headline title posttitle 标题 標題',
	body: 'body content postcontent text article 正文 内容 內容 內文',
	asides: 'asides',
	excerpt: 'excerpt postexcerpt 摘要',
	id: 'id postid 编号 編號',
	date: 'date postdate published publishedat publishdate pubdate 日期 发布日期 發布日期 发布时间 發布時間',
	section:
		'section sections category categories postcategory 栏目 欄目 分类 分類 版面',
	url: 'url link permalink 链接 連結 网址 網址',
	type: 'posttype type',
	status: 'poststatus status 状态 狀態',
	visibility: 'visibility',
	password: 'postpassword password 密码 密碼',
};

export type Field = keyof typeof NAMES;

export function plainName( name: string ): string {
	return name
		.normalize( 'NFKC' )
		.toLowerCase()
		.replace( /[^\p{L}\p{N}]/gu, '' );
}

/** Where each field stands among a header's cells or an object's keys; -1 if nowhere. */
export function positionsOf( names: string[] ): Record< Field, number > {
	const given = names.map( plainName );
	return Object.fromEntries(
		Object.entries( NAMES ).map( ( [ field, wanted ] ) => [
			field,
			wanted
				.split( ' ' )
				.map( ( name ) => given.indexOf( name ) )
				.find( ( position ) => position >= 0 ) ?? -1,
		] )
	) as Record< Field, number >;
}

export type Fields = Partial< Record< Field, unknown > >;

export function fieldsAt(
	positions: Record< Field, number >,
	values: unknown[]
): Fields {
	return Object.fromEntries(
		Object.entries( positions ).map( ( [ field, position ] ) => [
			field,
			values[ position ],
		] )
	);
}
