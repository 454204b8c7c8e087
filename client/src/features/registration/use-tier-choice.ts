import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { RegisterPanelFragment } from './register-panel.generated';
import type { TierCardFragment } from './tier-card.generated';

export interface TierChoice {
  tiers: TierCardFragment[];
  tier: TierCardFragment | undefined;
  onChoose: (id: string) => void;
}

/** Starts from `?tier=`, which carries a visitor's choice through sign-in. */
export function useTierChoice(event: RegisterPanelFragment): TierChoice {
  const [params] = useSearchParams();
  const [chosenId, onChoose] = useState(params.get('tier'));
  const tiers = event.tiers.filter(({ quota }) => quota !== 0);
  const tier = tiers.length === 1 ? tiers[0] : tiers.find(({ id }) => id === chosenId);
  return { tiers, tier, onChoose };
}
