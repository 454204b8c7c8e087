import { createContext } from 'react';

export interface Cast {
  eventId: string;
  /** The characters' current names, by id. Undefined until they are known. */
  names: Map<string, string> | undefined;
}

/** Only the team's screens have one: other readers get texts that are already resolved. */
export const CastContext = createContext<Cast | null>(null);
