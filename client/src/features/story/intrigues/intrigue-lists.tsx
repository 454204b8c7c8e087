import { Button, Heading, Stack, Text } from '@chakra-ui/react';
import { Plus, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { quote } from '../../../shared/format/text';
import { Section } from '../../../shared/layout/section';
import { PagedList } from '../../../shared/lists/paged-list';
import { AskButton } from '../assistant/ask/ask-button';
import { ItemActions } from '../../../shared/items/item-actions';
import { UndoBar } from '../undo/undo-bar';
import { useDeletions } from '../undo/use-deletions';
import { useOpenedItem } from '../use-opened-item';
import { IntrigueCard } from './intrigue-card';
import type { IntrigueCardFragment } from './intrigue-card.generated';
import { NewIntrigueDialog } from './intrigue-dialogs';
import {
  useDeleteIntrigueMutation,
  useReorderIntriguesMutation,
  useRestoreIntrigueMutation,
  type PlotFragment,
} from './team-intrigues.generated';

interface Props {
  event: PlotFragment;
  title: string;
  /** Shown first. */
  setting?: ReactNode;
  /** Shown between the main intrigues and the others. */
  keyEvents?: ReactNode;
}

export function IntrigueLists({ event, title, setting, keyEvents }: Props): ReactNode {
  const { id: eventId } = event;
  const canWrite = event.viewerCan.writeStory;
  const intrigues = event.intrigues ?? [];
  const main = intrigues.filter(({ importance }) => importance === 'MAIN');
  const secondary = intrigues.filter(({ importance }) => importance !== 'MAIN');
  const navigate = useNavigate();
  const [opened, open] = useOpenedItem('intrigues');
  const [reorder] = useReorderIntriguesMutation();
  const [deleteIntrigue] = useDeleteIntrigueMutation();
  const [restore] = useRestoreIntrigueMutation();
  const deletions = useDeletions((id) => restore({ variables: { eventId, id } }));

  async function remove(intrigue: IntrigueCardFragment): Promise<void> {
    await deleteIntrigue({ variables: { id: intrigue.id } });
    deletions.add({ id: intrigue.id, message: `Intrigue ${quote(intrigue.title)} supprimée.` });
  }

  function card(intrigue: IntrigueCardFragment, list: IntrigueCardFragment[]): ReactNode {
    const path = `/events/${eventId}/intrigues/${intrigue.id}`;
    const actions = canWrite && (
      <ItemActions
        name={intrigue.title}
        onEdit={() => void navigate(path)}
        id={intrigue.id}
        siblings={list}
        onReorder={(ids) => reorder({ variables: { eventId, ids } })}
        onDelete={() => remove(intrigue)}
      />
    );
    return <IntrigueCard intrigue={intrigue} path={path} actions={actions} />;
  }

  const group = (label: string, list: IntrigueCardFragment[], pageName?: string): ReactNode =>
    intrigues.length > 0 && (
      <Stack gap="2" mt="2">
        <Heading as="h3" size="md" color="accent.fg">
          {label}
        </Heading>
        <PagedList
          label={label}
          pageName={pageName}
          items={list}
          empty={<Text color="fg.muted">Aucune pour l’instant.</Text>}
        >
          {(intrigue) => card(intrigue, list)}
        </PagedList>
      </Stack>
    );

  return (
    <Section
      title={title}
      actions={
        canWrite && (
          <Button aria-haspopup="dialog" variant="outline" onClick={() => open({ new: '1' })}>
            <Plus />
            Ajouter une intrigue
          </Button>
        )
      }
    >
      {setting}
      {intrigues.length === 0 && (
        <EmptyState
          icon={ScrollText}
          title="Aucun scénario défini"
          description="Une intrigue relie des personnages. Chacun n’en lit que sa part, dans sa fiche."
        >
          {canWrite && <AskButton eventId={eventId} task="SCENARIO" />}
        </EmptyState>
      )}
      {group(main.length > 1 ? 'Intrigues principales' : 'Intrigue principale', main, 'main')}
      {keyEvents}
      {group('Intrigues secondaires', secondary)}
      <UndoBar deletions={deletions} />
      {canWrite && opened.new && (
        <NewIntrigueDialog
          eventId={eventId}
          importance={main.length > 0 ? 'SECONDARY' : 'MAIN'}
          onClose={() => open({})}
        />
      )}
    </Section>
  );
}
