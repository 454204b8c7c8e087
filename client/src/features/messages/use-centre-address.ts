import { useLocation } from 'react-router-dom';

/** What the page around the centre keeps in the address. */
const OUTER = ['tab', 'event'];

interface CentreAddress {
  /** A place of the centre, with none of the present filters. */
  to: (place: Record<string, string>) => string;
  /** The present place, with a message's record open over it. */
  toRecord: (id: string) => string;
}

export function useCentreAddress(): CentreAddress {
  const { search, hash } = useLocation();
  const present = [...new URLSearchParams(search)];
  const address = (kept: [string, string][], added: Record<string, string>): string =>
    `?${new URLSearchParams({ ...Object.fromEntries(kept), ...added })}${hash}`;
  const outer = present.filter(([name]) => OUTER.includes(name));
  return { to: (place) => address(outer, place), toRecord: (record) => address(present, { record }) };
}
