import { useSearchParams } from 'react-router-dom';

/** The text that a link leads to, as `?field=background`, `secrets.1` or `parts.<character id>`. */
export function useAskedField(): string | null {
  return useSearchParams()[0].get('field');
}
