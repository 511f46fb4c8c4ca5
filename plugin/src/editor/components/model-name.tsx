import { modelText } from '../checking/model-text.ts';

export function ModelName( { model }: { model?: string } ): JSX.Element | null {
	return model ? (
		<p className="honest-headlines-meta">{ modelText( model ) }</p>
	) : null;
}
