import { Button } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Modal } from '../../../shared/dialogs/modal';
import { QueryResult } from '../../../shared/feedback/query-result';
import { inSentence } from '../../../shared/format/names';
import { formatNumber } from '../../../shared/format/numbers';
import { Section } from '../../../shared/layout/section';
import { PagedList } from '../../../shared/lists/paged-list';
import { ItemActions } from '../../../shared/items/item-actions';
import { HistoryButton } from '../editor/history-button';
import { UndoBar } from '../undo/undo-bar';
import { useDeletions } from '../undo/use-deletions';
import { useOpenedItem } from '../use-opened-item';
import { FilterBar } from './filter-bar';
import { NoRelationship } from './no-relationship';
import { RelationshipCard } from './relationship-card';
import { EditRelationshipDialog, NewRelationshipDialog } from './relationship-dialogs';
import type { RelationshipFormFragment } from './relationship-dialogs.generated';
import {
  useDeleteRelationshipMutation,
  useRelationshipsQuery,
  useReorderRelationshipsMutation,
  useRestoreRelationshipMutation,
  type RelationshipListFragment,
} from './relationships.generated';
import { useRelationshipFilters } from './use-relationship-filters';

export default function Relationships({ eventId }: { eventId: string }): ReactNode {
  const query = useRelationshipsQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>{({ event }) => event && <RelationshipList event={event} />}</QueryResult>
  );
}

function RelationshipList({ event }: { event: RelationshipListFragment }): ReactNode {
  const { writeStory } = event.viewerCan;
  const filters = useRelationshipFilters(event);
  const all = event.relationships ?? [];
  const shown = all.filter(filters.keeps);
  // The dialog is not its card's, which someone else's edit may take off this page.
  const [opened, open] = useOpenedItem('relationships');
  const linked = all.find(({ id }) => id === opened.edit);
  const [deleteRelationship] = useDeleteRelationshipMutation();
  const [restoreRelationship] = useRestoreRelationshipMutation();
  const [reorder] = useReorderRelationshipsMutation();
  const deletions = useDeletions((id) => restoreRelationship({ variables: { eventId: event.id, id } }));

  function actionsOn({ id, characterA, characterB }: RelationshipFormFragment): ReactNode {
    const pair = `entre ${inSentence(characterA.name)} et ${inSentence(characterB.name)}`;
    async function remove(): Promise<void> {
      await deleteRelationship({ variables: { id } });
      deletions.add({ id, message: `Relation ${pair} supprimée.` });
    }
    return (
      <ItemActions
        id={id}
        siblings={shown}
        onReorder={(ids) => reorder({ variables: { eventId: event.id, ids } })}
        name={`la relation ${pair}`}
        onEdit={() => open({ edit: id })}
        onDelete={remove}
      />
    );
  }

  const counts = shown.length < all.length ? [shown.length, all.length] : [all.length];
  return (
    <Section
      title={`Relations (${counts.map(formatNumber).join(' sur ')})`}
      actions={
        writeStory && (
          <Button
            aria-haspopup="dialog"
            variant="outline"
            disabled={event.characters.length < 2}
            onClick={() => open({ new: filters.character.value || '1' })}
          >
            <Plus />
            Ajouter une relation
          </Button>
        )
      }
    >
      {all.length > 0 && <FilterBar filters={filters} />}
      <PagedList
        label="Relations"
        items={shown}
        empty={<NoRelationship event={event} onClearFilters={filters.clear} />}
      >
        {(relationship) => (
          <RelationshipCard relationship={relationship} actions={writeStory && actionsOn(relationship)} />
        )}
      </PagedList>
      <UndoBar deletions={deletions} />
      {writeStory && opened.edit && <EditRelationshipDialog id={opened.edit} onClose={() => open({})} />}
      {writeStory && opened.new && (
        <NewRelationshipDialog
          eventId={event.id}
          characterAId={event.characters.find(({ id }) => id === opened.new)?.id}
          onClose={() => open({})}
        />
      )}
      {!writeStory && linked && (
        <Modal kind="form" title="Relation" onDismiss={() => open({})}>
          <RelationshipCard
            relationship={linked}
            actions={<HistoryButton eventId={event.id} itemId={linked.id} />}
          />
        </Modal>
      )}
    </Section>
  );
}
