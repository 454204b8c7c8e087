import { useMemo } from 'react';
import { useUrlParameters } from '../../../shared/url/use-url-state';
import type { NetworkStoryFragment, TieFragment } from './network.generated';
import { TYPES } from './tie-look';
import { toWeb, withinFaction, type Person, type Web } from './web';

export interface NetworkView {
  whole: Web;
  /** What the faction filter leaves. */
  web: Web;
  /** What both filters leave. */
  ties: TieFragment[];
  factionId: string;
  type: string;
  chosen: Person | undefined;
  set: (name: 'faction' | 'type' | 'character', value: string) => void;
}

/** The filters and the chosen character, from the URL. An unknown value counts as none. */
export function useNetworkView(event: NetworkStoryFragment): NetworkView {
  const [params, update] = useUrlParameters();
  const factionId = event.factions.find(({ id }) => id === params.get('faction'))?.id ?? '';
  const type = TYPES.find((known) => known === params.get('type')) ?? '';
  const whole = useMemo(() => toWeb(event), [event]);
  const web = useMemo(() => (factionId ? withinFaction(whole, factionId) : whole), [whole, factionId]);
  const ties = useMemo(() => web.ties.filter((tie) => !type || tie.type === type), [web, type]);
  return {
    whole,
    web,
    ties,
    factionId,
    type,
    chosen: whole.people.find(({ id }) => id === params.get('character')),
    set: (name, value) => update({ [name]: value }, { replace: name === 'character' }),
  };
}
