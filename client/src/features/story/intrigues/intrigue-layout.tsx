import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { AudiencePanel } from '../editor/audience-panel';

export function IntrigueLayout({
  forTeam,
  forPlayers,
}: Record<'forTeam' | 'forPlayers', ReactNode>): ReactNode {
  return (
    <SimpleGrid columns={{ base: 1, xl: 2 }} gap="5" alignItems="start">
      <AudiencePanel
        audience="team"
        title="Pour l’équipe"
        readers="Rien de ceci ne figure sur une fiche, pas même le titre."
      >
        {forTeam}
      </AudiencePanel>
      <AudiencePanel
        audience="player"
        title="Pour chaque personnage"
        readers="Chaque interprète ne lit que le texte de son personnage, dans sa fiche."
      >
        {forPlayers}
      </AudiencePanel>
    </SimpleGrid>
  );
}
