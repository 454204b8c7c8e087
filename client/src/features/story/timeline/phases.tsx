import { Box, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { DownloadButton } from '../../../shared/download-button';
import { formatDay } from '../../../shared/format/dates';
import { quote } from '../../../shared/format/text';
import { Section } from '../../../shared/layout/section';
import { AddButton } from '../../../shared/items/add-button';
import { ItemActions } from '../../../shared/items/item-actions';
import { ItemEditor, NEW } from '../../../shared/items/item-editor';
import { useEdited } from '../content/list/use-edited';
import { useDeleteGamePhaseMutation, type StoryContentFragment } from '../content/story-content.generated';
import { useContentList } from '../content/use-content-list';
import { UndoBar } from '../undo/undo-bar';
import { crewOf } from './crew';
import { NoPhase } from './no-phase';
import { PhaseCard } from './phase-card';
import { PhaseDialog } from './phase-dialog';
import { isRunning, nameDay } from '../../../shared/format/phase-time';
import { TimelineNotices } from './timeline-notices';
import type { PhaseFragment } from './timeline.generated';
import { useNow } from '../../../shared/use-now';

interface Props {
  event: StoryContentFragment;
  title: string;
  keeps?: (phase: PhaseFragment) => boolean;
  /** Shown above the phases, when there are some. */
  children: ReactNode;
}

export function Phases({ event, title, keeps = () => true, children }: Props): ReactNode {
  const { writeStory } = event.viewerCan;
  const all = event.phases ?? [];
  const shown = all.filter(keeps);
  const now = useNow();
  const [editedId, edit] = useEdited('PHASE', all);
  const { deletions, reorder } = useContentList(event.id);
  const [deletePhase] = useDeleteGamePhaseMutation();

  function actionsOn({ id, title: name, day, startTime }: PhaseFragment): ReactNode {
    async function remove(): Promise<void> {
      await deletePhase({ variables: { id } });
      deletions.add({ id, message: `Phase ${quote(name)} supprimée.` });
    }
    // The clock orders the phases: only those that start together can be moved.
    const siblings = shown.filter((other) => other.day === day && other.startTime === startTime);
    return (
      <ItemActions
        id={id}
        name={name}
        siblings={siblings}
        onReorder={reorder}
        onEdit={() => edit(id)}
        onDelete={remove}
      />
    );
  }

  return (
    <Section title={title} actions={writeStory && <AddButton what="une phase" onClick={() => edit(NEW)} />}>
      {all.length === 0 ? <NoPhase eventId={event.id} canWrite={writeStory} /> : children}
      {crewOf(
        event,
        all.flatMap(({ characters }) => characters.map(({ id }) => id)),
      ).length > 0 && (
        <Flex gap="2" wrap="wrap" _print={{ display: 'none' }}>
          <DownloadButton path={`/downloads/events/${event.id}/programmes.pdf`} colorPalette="gray">
            <Printer />
            Programmes des PNJ (PDF)
          </DownloadButton>
        </Flex>
      )}
      {shown.length > 0 && <TimelineNotices event={event} phases={shown} now={now} />}
      {all.length > 0 && shown.length === 0 && (
        <Text color="fg.muted">Aucune phase ne correspond à ces filtres.</Text>
      )}
      {[...new Set(shown.map(({ day }) => day))].map((day) => {
        const phases = shown.filter((phase) => phase.day === day);
        const date = phases[0]?.startsAt;
        const name = nameDay(day) + (date ? ` · ${formatDay(date, event.timeZone)}` : '');
        return (
          <Box key={day} mt="2">
            <Heading as="h3" size="lg" mb="3" color="accent.fg" css={{ breakAfter: 'avoid' }}>
              {name}
            </Heading>
            <Stack as="ol" aria-label={name} gap="2.5" _print={{ display: 'block' }}>
              {phases.map((phase) => (
                <PhaseCard
                  key={phase.id}
                  event={event}
                  phase={phase}
                  isNow={isRunning(phase, now)}
                  actions={writeStory && actionsOn(phase)}
                />
              ))}
            </Stack>
          </Box>
        );
      })}
      <UndoBar deletions={deletions} />
      <ItemEditor editedId={writeStory ? editedId : undefined} items={all}>
        {(phase) => <PhaseDialog event={event} phase={phase} onClose={() => edit()} />}
      </ItemEditor>
    </Section>
  );
}
