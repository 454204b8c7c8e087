import { Grid, Heading, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../../../../shared/feedback/notice';
import { AudiencePanel } from '../../editor/audience-panel';
import { Attachments } from '../../files/attachments';
import { CharacterCasting } from '../character-casting';
import type { CharacterPageFragment } from './character-screen.generated';
import { CharacterTies } from './character-ties';

type Props = Record<'forEveryone' | 'forPlayer' | 'forTeam', ReactNode> & {
  character: CharacterPageFragment;
};

/** A character's page, arranged by who reads what. Writers fill it with fields, and game masters with text. */
export function CharacterLayout({ character, forEveryone, forPlayer, forTeam }: Props): ReactNode {
  const { id, event, sheetProblem, attachments } = character;
  const canWrite = event.viewerCan.writeStory;
  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 21rem' }} gap="5" alignItems="start">
      <Stack gap="5">
        <AudiencePanel
          audience="everyone"
          title="Présentation"
          readers="Sans secret&nbsp;: les autres joueurs peuvent la lire, et les visiteurs si le personnage est public."
        >
          {forEveryone}
        </AudiencePanel>
        <AudiencePanel
          audience="player"
          title="Pour son interprète"
          readers="Seuls l’équipe et son interprète lisent ces textes, une fois sa fiche publiée."
        >
          {forPlayer}
          <Stack gap="2">
            <Heading as="h3" size="md">
              Pièces jointes
            </Heading>
            <Attachments of="characters" id={id} attachments={attachments ?? []} canEdit={canWrite} />
          </Stack>
        </AudiencePanel>
      </Stack>
      <Stack gap="5">
        <AudiencePanel audience="team" title="Pour l’équipe" readers="Rien de ceci ne figure sur sa fiche.">
          {sheetProblem && (
            <Notice status="warning" title="Sa fiche ne peut pas être publiée.">
              {sheetProblem}
            </Notice>
          )}
          <CharacterCasting eventId={event.id} character={character} canWrite={canWrite} />
          {forTeam}
        </AudiencePanel>
        <CharacterTies character={character} canWrite={canWrite} />
      </Stack>
    </Grid>
  );
}
