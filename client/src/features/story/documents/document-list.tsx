import { Text } from '@chakra-ui/react';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { quote } from '../../../shared/format/text';
import { ItemActions } from '../../../shared/items/item-actions';
import { QUIET } from '../../../shared/layout/quiet-button';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { PagedList } from '../../../shared/lists/paged-list';
import { SearchBox } from '../../../shared/lists/search-box';
import { Downloads } from '../downloads';
import { UndoBar } from '../undo/undo-bar';
import { useDeletions } from '../undo/use-deletions';
import { DocumentCard } from './document-card';
import {
  useDeleteDocumentMutation,
  useReorderDocumentsMutation,
  useRestoreDocumentMutation,
  type DocumentListFragment,
  type WrittenDocumentFragment,
} from './documents.generated';
import { SharingButton } from './sharing-button';
import { useDocumentFilters } from './use-document-filters';

const DOWNLOADS = [
  { file: 'cards.pdf', label: 'Cartes (PDF)', hint: 'Les objets et les indices, à découper.' },
  {
    file: 'envelopes.pdf',
    label: 'Liste des enveloppes (PDF)',
    hint: 'Ce qu’il faut glisser dans l’enveloppe de chaque personnage.',
  },
];

interface Props {
  event: DocumentListFragment;
  empty: ReactNode;
  onEdit: (id: string) => void;
}

export function DocumentList({ event, empty, onEdit }: Props): ReactNode {
  const { id: eventId } = event;
  const documents = event.documents ?? [];
  const { shown, search, filter } = useDocumentFilters(documents);
  const [deleteDocument] = useDeleteDocumentMutation();
  const [restoreDocument] = useRestoreDocumentMutation();
  const [reorder] = useReorderDocumentsMutation();
  const deletions = useDeletions((id) => restoreDocument({ variables: { eventId, id } }));

  function editable(document: WrittenDocumentFragment): ReactNode {
    const { id, title } = document;
    async function remove(): Promise<void> {
      await deleteDocument({ variables: { id } });
      deletions.add({ id, message: `Document ${quote(title)} supprimé, y compris des fiches.` });
    }
    return (
      <DocumentCard
        document={document}
        tool={
          <SharingButton
            {...QUIET}
            event={event}
            document={document}
            aria-label={`Choisir qui le lit\u00a0: ${title}`}
          />
        }
        actions={
          <ItemActions
            id={id}
            name={title}
            siblings={shown}
            onReorder={(ids) => reorder({ variables: { eventId, ids } })}
            onEdit={() => onEdit(id)}
            onDelete={remove}
          />
        }
      />
    );
  }

  return (
    <>
      {documents.length === 0 ? (
        empty
      ) : (
        <>
          <Text textStyle="sm" color="fg.muted">
            Un document ne se publie pas&nbsp;: qui le lit voit aussitôt chaque modification.
          </Text>
          <Downloads eventId={eventId} summary="Imprimer cartes et enveloppes" files={DOWNLOADS} />
          <SearchBox label="Rechercher un document" {...search} />
          <FilterButtons label="Documents affichés" {...filter} />
          <PagedList
            label="Documents"
            items={shown}
            empty={
              <EmptyState
                icon={FileText}
                title="Aucun document trouvé"
                description="Essayez un autre mot, ou un autre filtre."
              />
            }
          >
            {(document) =>
              event.viewerCan.writeStory ? editable(document) : <DocumentCard document={document} />
            }
          </PagedList>
        </>
      )}
      <UndoBar deletions={deletions} />
    </>
  );
}
