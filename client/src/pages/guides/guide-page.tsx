import type { ReactNode } from 'react';
import organizers from '../../../../docs/guides/organizers.md?raw';
import players from '../../../../docs/guides/players.md?raw';
import { Guide } from '../../features/guides/guide';
import { ButtonLink } from '../../shared/layout/button-link';
import { Page } from '../../shared/layout/page';

const GUIDES = {
  organizers: { title: 'Guide de l’organisateur', markdown: organizers },
  players: { title: 'Guide du joueur', markdown: players },
};

export default function GuidePage({ readers }: { readers: keyof typeof GUIDES }): ReactNode {
  const { title, markdown } = GUIDES[readers];
  return (
    <Page title={title} maxW="3xl">
      <Guide markdown={markdown} />
      <ButtonLink to="/faq" variant="outline" alignSelf="center" _print={{ display: 'none' }}>
        Voir les questions fréquentes
      </ButtonLink>
    </Page>
  );
}
