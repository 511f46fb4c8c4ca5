/** Words by which an article holds back from what a headline then states. */
export const CUES = {
	denial: /\b(?:hoax|untrue|false|fake|fabricated|no truth|retract\w+|den(?:ied|ies)|ruled out)\b|不[实實]|[谣謠]言|[辟闢][谣謠]|否[认認]|假的|[伪偽]造/i,
	hedge: /\b(?:may|[Mm]ight|[Cc]ould|possibl[ey]|potential(?:ly)?|(?:un)?likely|consider(?:ing|s)|propos(?:al|e[ds]|ing)|[Pp]lans?|planning|hop(?:es?|ing)|expect(?:ed|s)|weighing|explor(?:e|ing)|stud(?:ying)|options?|in talks|no decision|not (?:yet )?(?:been )?decided|would)\b(?! \d)|可能|或[将將许許]|有望|考[虑慮]|[计計][划劃]|[拟擬]|研究中|[评評]估|研[议議]|[预預][计計]|尚未|草案|征求意见/,
	allegation:
		/\b(?:alleg(?:e[ds]|edly|ations?|ing)|accus(?:e[ds]|ing|ations?)|claim(?:ed|s|ing)(?! (?:\w+ ){0,3}li(?:fe|ves))|suspect(?:ed)?|suspicion|charged|denie[ds]|lawsuit|prosecutors sa(?:y|id))\b|涉嫌|指控|被控|被指|[质質]疑|[举舉][报報]|[检檢][举舉]|[声聲][称稱]|否[认認]|起[诉訴]/i,
	rumour: /\b(?:rumou?r(?:ed|s)?|unconfirmed|unverified|reportedly|speculation|not (?:been )?confirmed|hoax|untrue|no evidence|social media|posts? claim\w*)\b|[网網][传傳]|[传傳][闻聞言出]|[谣謠]言|流言|未[经經]?[证證][实實]|不[实實]|[据據][传傳]/i,
	link: /\b(?:link(?:ed|s)?|associat(?:ed|ion)|correlat(?:ed|ion)|observational|(?:more|less) likely)\b|相[关關](?=性|[，。；])|[关關][联聯]|[观觀]察性/i,
	part: /\b(?:[Ss]ome|[Mm]any|(?<!the )[Mm]ost|[Ss]everal|[Aa] few|[Oo]nly|[Cc]ertain)(?: of the)?(?: [\p{L}\d-]+){1,2}|(?:部分|一些|少[数數]|多[数數]|[仅僅]限?|只有)\p{sc=Han}{2,4}/u,
};
