import { useSearchParams } from 'react-router-dom';

const isPage = (name: string): boolean => name.endsWith('page');

type State<Value> = [Value, (value: Value) => void];

function useParameter(name: string, fallback: string, { replace = false } = {}): State<string> {
  const [params, setParams] = useSearchParams();

  function set(value: string): void {
    // A new search or filter starts again from the first page.
    const next = new URLSearchParams([...params].filter(([key]) => isPage(name) || !isPage(key)));
    if (value === fallback) next.delete(name);
    else next.set(name, value);
    setParams(next, { replace });
  }

  return [params.get(name) ?? fallback, set];
}

/** The text searched for. Typing does not fill the browser's history. */
export function useUrlSearch(): State<string> {
  return useParameter('q', '', { replace: true });
}

/** One of a few values. The first stands in for a missing or unknown one. */
export function useUrlChoice<Value extends string>(
  name: string,
  values: readonly [Value, ...Value[]],
): State<Value> {
  const [given, set] = useParameter(name, values[0]);
  return [values.find((value) => value === given) ?? values[0], set];
}

/** `list` tells apart the lists that share a screen. */
export function useUrlPage(list?: string): State<number> {
  const [given, set] = useParameter(list ? `${list}-page` : 'page', '1');
  return [/^[1-9]\d{0,5}$/.test(given) ? Number(given) : 1, (page) => set(String(page))];
}
