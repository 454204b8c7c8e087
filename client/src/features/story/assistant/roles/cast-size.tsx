import { Flex, Text } from '@chakra-ui/react';
import { Feather } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../../shared/format/text';
import { ButtonLink } from '../../../../shared/layout/button-link';
import { Panel } from '../../../../shared/layout/panel';
import { Section } from '../../../../shared/layout/section';
import { Bar } from '../../completeness/meter';
import { AskButton } from '../ask/ask-button';
import { MOST_CHARACTERS } from '../ask/tasks';
import type { CastSizeFragment } from './roles.generated';

export function CastSize({ event }: { event: CastSizeFragment }): ReactNode {
  const { id, characters, maxParticipants, ultimateAIContent } = event;
  const players = ultimateAIContent.playerCount ?? 0;
  const missing = ultimateAIContent.missingCharacterCount ?? 0;
  const crew = ultimateAIContent.nonPlayerCount ?? 0;
  const roles = characters.filter(({ kind }) => kind === 'PLAYER' || crew > 0).length;
  const isEmpty = characters.length === 0;
  return (
    <Section title="Distribution">
      <Panel gap="3">
        <Text fontFamily="heading" fontWeight="semibold" textStyle="xl" color="accent.fg">
          {count(roles, 'rôle')} pour {count(players, 'joueur')}
        </Text>
        <Bar percent={(100 * (players - missing)) / Math.max(1, players)} />
        <Text>
          {missing > 0 ? `Il manque ${count(missing, 'personnage')}.` : 'Il y a un rôle pour chaque joueur.'}
          {!isEmpty &&
            ' Les personnages ajoutés ici rejoignent vos factions, vos intrigues et vos relations.'}
        </Text>
        <Text textStyle="sm" color="fg.muted" _empty={{ display: 'none' }}>
          {crew > 0 && `Vos tarifs prévoient ${players - crew}\u00a0PJ et ${crew}\u00a0PNJ. `}
          {roles < characters.length && 'Les PNJ ne sont pas comptés. '}
          {maxParticipants === 0 &&
            'Sans limite de places, on compte les participants confirmés, ou 10 joueurs s’il n’y en a pas.'}
        </Text>
        <Flex gap="2" direction={{ base: 'column', sm: 'row' }} wrap="wrap">
          <AskButton
            eventId={id}
            task="CAST"
            characterCount={Math.min(Math.max(1, missing), MOST_CHARACTERS)}
            variant={missing > 0 ? 'solid' : 'subtle'}
          >
            {isEmpty ? 'Générer la distribution' : 'Étendre la distribution'}
          </AskButton>
          <ButtonLink to={`/events/${id}/characters`} variant="ghost">
            <Feather />
            Ouvrir l’atelier d’écriture
          </ButtonLink>
        </Flex>
      </Panel>
    </Section>
  );
}
