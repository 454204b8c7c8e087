import { Button } from '@chakra-ui/react';
import { Flag, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Modal } from '../../../shared/dialogs/modal';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { quote } from '../../../shared/format/text';
import { Section } from '../../../shared/layout/section';
import { PagedList } from '../../../shared/lists/paged-list';
import { ItemActions } from '../../../shared/items/item-actions';
import { HistoryButton } from '../editor/history-button';
import { UndoBar } from '../undo/undo-bar';
import { useDeletions } from '../undo/use-deletions';
import { useLastKnown } from '../../../shared/items/use-last-known';
import { useOpenedItem } from '../use-opened-item';
import { FactionCard } from './faction-card';
import { EditFactionDialog, NewFactionDialog } from './faction-dialogs';
import {
  useDeleteFactionMutation,
  useFactionsQuery,
  useReorderFactionsMutation,
  useRestoreFactionMutation,
  type FactionListFragment,
} from './factions.generated';

export default function Factions({ eventId }: { eventId: string }): ReactNode {
  const query = useFactionsQuery({ variables: { eventId } });
  return <QueryResult query={query}>{({ event }) => event && <FactionList event={event} />}</QueryResult>;
}

function FactionList({ event }: { event: FactionListFragment }): ReactNode {
  const { id: eventId, factions, characters, viewerCan } = event;
  const [opened, open] = useOpenedItem('factions');
  const edited = useLastKnown(factions.find(({ id }) => id === opened.edit));
  const [deleteFaction] = useDeleteFactionMutation();
  const [restoreFaction] = useRestoreFactionMutation();
  const [reorder] = useReorderFactionsMutation();
  const deletions = useDeletions((id) => restoreFaction({ variables: { eventId: event.id, id } }));

  async function remove({ id, name }: { id: string; name: string }): Promise<void> {
    await deleteFaction({ variables: { id } });
    deletions.add({ id, message: `Faction ${quote(name)} supprimée.` });
  }

  return (
    <Section
      title={`Factions (${factions.length})`}
      actions={
        viewerCan.writeStory && (
          <Button variant="outline" aria-haspopup="dialog" onClick={() => open({ new: '1' })}>
            <Plus />
            Ajouter une faction
          </Button>
        )
      }
    >
      <PagedList
        label="Factions"
        items={factions}
        empty={
          <EmptyState
            icon={Flag}
            title="Aucune faction"
            description={
              viewerCan.writeStory
                ? 'Famille, guilde ou société secrète\u00a0: créez une faction pour écrire une seule fois ce que savent tous ses membres.'
                : 'L’équipe n’en a pas encore écrit.'
            }
          />
        }
      >
        {(faction) => (
          <FactionCard
            faction={faction}
            actions={
              viewerCan.writeStory && (
                <ItemActions
                  id={faction.id}
                  siblings={factions}
                  onReorder={(ids) => reorder({ variables: { eventId, ids } })}
                  name={faction.name}
                  onEdit={() => open({ edit: faction.id })}
                  onDelete={() => remove(faction)}
                />
              )
            }
          />
        )}
      </PagedList>
      <UndoBar deletions={deletions} />
      {viewerCan.writeStory && opened.new && (
        <NewFactionDialog eventId={eventId} characters={characters} onClose={() => open({})} />
      )}
      {viewerCan.writeStory && edited && edited.id === opened.edit && (
        <EditFactionDialog
          key={edited.id}
          faction={edited}
          characters={characters}
          onClose={() => open({})}
        />
      )}
      {!viewerCan.writeStory && opened.edit && edited && (
        <Modal kind="form" title="Faction" onDismiss={() => open({})}>
          <FactionCard faction={edited} actions={<HistoryButton eventId={eventId} itemId={edited.id} />} />
        </Modal>
      )}
    </Section>
  );
}
