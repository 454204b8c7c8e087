import type { ReactNode } from 'react';
import { useUrlParameters } from '../../shared/url/use-url-state';
import type { RegisterPanelFragment } from './register-panel.generated';
import { TierList } from './tier-list';
import { useTierChoice } from './use-tier-choice';
import { VisitorLinks } from './visitor-links';

export default function VisitorTiers({ event }: { event: RegisterPanelFragment }): ReactNode {
  const choice = useTierChoice(event);
  const [, updateUrl] = useUrlParameters();
  function choose(id: string): void {
    choice.onChoose(id);
    // Signing in or up leads back to this address.
    updateUrl({ tier: id }, { replace: true });
  }
  return (
    <>
      <TierList {...choice} event={event} onChoose={choose} />
      <VisitorLinks event={event} tier={choice.tier} />
    </>
  );
}
