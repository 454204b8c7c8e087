import { Stack, Text } from '@chakra-ui/react';
import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { describeDay, findNext, isRunning } from '../../../shared/format/phase-time';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Section } from '../../../shared/layout/section';
import { useNow } from '../../../shared/use-now';
import type { NowAndNextFragment, RunPhaseFragment } from './now.generated';
import { RunPhase } from './run-phase';

export function NowAndNext({ event }: { event: NowAndNextFragment }): ReactNode {
  const now = useNow();
  const phases = event.phases ?? [];
  const running = phases.filter((phase) => isRunning(phase, now));
  const next = findNext(phases, now);
  const [first] = next;
  const timeline = (
    <ButtonLink
      to={`/events/${event.id}/timeline`}
      variant="outline"
      alignSelf={{ md: first ? 'start' : 'center' }}
    >
      {phases.length > 0 ? 'Voir tout le déroulé' : 'Ouvrir la timeline'}
    </ButtonLink>
  );

  if (running.length === 0 && !first) {
    const [title, description] =
      phases.length === 0
        ? ['Aucune phase', 'Une fois le déroulé écrit, vous suivrez ici ce qui se joue et ce qui vient.']
        : ['Le déroulé est terminé', 'Le journal garde vos notes et la trace de chaque remise.'];
    return (
      <EmptyState icon={Hourglass} title={title} description={description}>
        {timeline}
      </EmptyState>
    );
  }

  const list = (shown: RunPhaseFragment[]): ReactNode => (
    <Stack as="ol" gap="2.5">
      {shown.map((phase) => (
        <RunPhase key={phase.id} event={event} phase={phase} now={now} />
      ))}
    </Stack>
  );
  return (
    <Stack gap="6">
      <Section title="Maintenant">
        {running.length > 0 ? list(running) : <Remark>{describeLull(first, phases)}</Remark>}
      </Section>
      <Section title="À suivre">
        <Remark>{first ? describeDay(first, event.timeZone) : 'Plus aucune phase n’est prévue.'}</Remark>
        {first && list(next)}
      </Section>
      {timeline}
    </Stack>
  );
}

function describeLull(next: RunPhaseFragment | undefined, [opening]: RunPhaseFragment[]): string {
  if (!next?.startsAt)
    return 'L’événement n’a pas encore de date. Dès qu’il en aura une, cet écran suivra l’heure.';
  return next === opening ? 'Le jeu n’a pas encore commencé.' : 'Aucune phase n’est en cours.';
}

function Remark({ children }: { children: string }): ReactNode {
  return (
    <Text mt="-3" textStyle="sm" color="fg.muted">
      {children}
    </Text>
  );
}
