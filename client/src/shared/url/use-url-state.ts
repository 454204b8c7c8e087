import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';

const isPage = (name: string): boolean => name.endsWith('page');

type State<Value> = [Value, (value: Value) => void];

interface Options {
  replace?: boolean;
}

type Update = (changes: Record<string, string | string[]>, options?: Options) => void;

/** As `useSearchParams`, but a change keeps the address's `#`, which may say which view is open. */
export function useQueryString(): [URLSearchParams, (next: URLSearchParams, options?: Options) => void] {
  const [params] = useSearchParams();
  const { hash } = useLocation();
  const navigate = useNavigate();
  return [params, (next, options) => void navigate({ search: next.toString(), hash }, options)];
}

/** The query string, and a way to change several of its parameters at once. An empty one is removed. */
export function useUrlParameters(): [URLSearchParams, Update] {
  const [params, setParams] = useQueryString();

  const update: Update = (changes, options) => {
    // A new search or filter starts again from the first page.
    const turnsPage = Object.keys(changes).every(isPage);
    const kept = [...params].filter(
      ([name]) => !Object.hasOwn(changes, name) && (turnsPage || !isPage(name)),
    );
    const changed = Object.entries(changes).flatMap(([name, values]) =>
      [values]
        .flat()
        .filter(Boolean)
        .map((value) => [name, value]),
    );
    setParams(new URLSearchParams([...kept, ...changed]), options);
  };

  return [params, update];
}

function useParameter(name: string, fallback: string, { replace = false } = {}): State<string> {
  const [params, update] = useUrlParameters();
  const set = (value: string): void => update({ [name]: value === fallback ? '' : value }, { replace });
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
