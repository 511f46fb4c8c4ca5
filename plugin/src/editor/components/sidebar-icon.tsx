export function SidebarIcon( {
	hasFindings,
}: {
	hasFindings: boolean;
} ): JSX.Element {
	return (
		<svg width="24" height="24" viewBox="0 0 24 24" aria-hidden="true">
			<path d="M4 5h2v4.5h5V5h2v11h-2v-4.5H6V16H4zM19.9 12.2l1.2.9-5.4 7.2-3.6-2.7.9-1.2 2.4 1.8z" />
			{ hasFindings && (
				<circle className="honest-headlines-dot" cx="19" cy="6" r="4" />
			) }
		</svg>
	);
}
