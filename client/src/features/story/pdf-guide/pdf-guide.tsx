import { Box, Button, Flex, Heading, Text } from '@chakra-ui/react';
import { FileUp, Send, UserCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { count } from '../../../shared/format/text';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Panel } from '../../../shared/layout/panel';
import type { ReleaseOutcome } from '../casting/release-outcome';
import { ReleaseReport } from '../casting/release-report';
import { SheetsDialog } from '../transfer/sheets-dialog';
import type { Progress, Step } from './progress';
import { RolesDialog } from './roles-dialog';
import { SendDialog } from './send-dialog';

const STEPS: Step[] = ['sheets', 'players', 'roles', 'send', 'done'];

function wordingOf({ step, free, due, uncast }: Progress): [title: string, text: string] {
  const freeRoles = count(free.length, 'rôle libre', 'rôles libres');
  const wordings: Record<Step, [string, string]> = {
    sheets: [
      'Votre jeu est déjà écrit\u00a0?',
      'Déposez un PDF par personnage. Il ne restera qu’à ajouter les joueurs, à leur donner un rôle et à envoyer.',
    ],
    players: ['Faites venir les joueurs', `${freeRoles}. Ajoutez vos joueurs, ou laissez-les s’inscrire.`],
    roles: ['Qui joue qui\u00a0?', `${freeRoles}, ${count(uncast, 'joueur')} sans rôle.`],
    send: [
      `${count(due.length, 'fiche prête', 'fiches prêtes')} à partir`,
      free.length > 0 ? `Il reste ${freeRoles}.` : 'Tous les rôles sont attribués.',
    ],
    done:
      uncast > 0
        ? [
            `${count(uncast, 'joueur')} sans rôle`,
            'Tous les rôles sont pris, et leurs fiches sont parties. Déposez d’autres PDF pour en ajouter.',
          ]
        : [
            'Les fiches sont parties',
            'Si un rôle ou un fichier change, vous pourrez renvoyer la fiche d’ici.',
          ],
  };
  return wordings[step];
}

interface Props {
  eventId: string;
  progress: Progress;
  /** The ways to get players, which belong to another feature. */
  getPlayers: ReactNode;
}

/** Leads from a folder of PDFs to the players' sheets, one step at a time. */
export function PdfGuide({ eventId, progress, getPlayers }: Props): ReactNode {
  // Held here, since a dialog outlives the step whose button opened it.
  const [opened, open] = useState<Step>();
  const [outcome, setOutcome] = useState<ReleaseOutcome>();
  const close = (): void => open(undefined);
  const { step, free, due, uncast } = progress;
  const rank = STEPS.indexOf(step);
  const [title, text] = wordingOf(progress);
  const desk = `/events/${eventId}/characters?tab=sheets`;

  return (
    <Panel as="section" aria-label="Des PDF aux joueurs" gap="3" borderColor="accent.solid">
      <Flex aria-hidden gap="1">
        {STEPS.slice(0, -1).map((name, index) => (
          <Box key={name} flex="1" h="1" rounded="full" bg={index <= rank ? 'accent.solid' : 'border'} />
        ))}
      </Flex>
      <Box aria-live="polite">
        <Heading size="lg">{title}</Heading>
        <Text textStyle="sm" color="fg.muted">
          {text}
        </Text>
      </Box>
      {outcome && outcome.heldBack.length > 0 && <ReleaseReport eventId={eventId} outcome={outcome} />}
      <Flex gap="2" direction={{ base: 'column', sm: 'row' }} wrap={{ sm: 'wrap' }}>
        {(step === 'sheets' || step === 'done') && (
          <Button
            aria-haspopup="dialog"
            variant={step === 'done' ? 'outline' : 'solid'}
            onClick={() => open('sheets')}
          >
            <FileUp />
            {step === 'done' ? 'Corriger ou ajouter un PDF' : 'Déposer les PDF'}
          </Button>
        )}
        {step === 'send' && (
          <Button aria-haspopup="dialog" onClick={() => open('send')}>
            <Send />
            Envoyer les fiches
          </Button>
        )}
        {free.length > 0 && uncast > 0 && (
          <Button
            aria-haspopup="dialog"
            variant={step === 'roles' ? 'solid' : 'outline'}
            onClick={() => open('roles')}
          >
            <UserCheck />
            Donner les rôles
          </Button>
        )}
        {step === 'players' && getPlayers}
        {(step === 'send' || step === 'done') && (
          <ButtonLink to={desk} variant={step === 'done' ? 'outline' : 'ghost'}>
            {step === 'done' ? 'Voir qui l’a ouverte' : 'Programmer ou imprimer'}
          </ButtonLink>
        )}
      </Flex>
      {opened === 'sheets' && <SheetsDialog eventId={eventId} onClose={close} />}
      {opened === 'roles' && <RolesDialog eventId={eventId} free={free} onClose={close} />}
      {opened === 'send' && <SendDialog eventId={eventId} due={due} onDone={setOutcome} onClose={close} />}
    </Panel>
  );
}
