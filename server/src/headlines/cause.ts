/** What a sentence that gives a reason tends to hold. */
export const CAUSE =
	/\b(?:because|due to|owing to|thanks to|reasons?|blam(?:e[ds]?|ing)|caused?|cit(?:ed|ing)|as a result|in order to|driven by|prompted|so that)\b|因为|因為|由于|由於|原因|得益于|得益於|导致|導致|为了|為了|旨在|源于|源於|主因|受.{2,20}影[响響]/i;
