import type { ReactNode } from 'react';
import { Modal } from '../../../shared/dialogs/modal';
import { QueryResult } from '../../../shared/feedback/query-result';
import { useEventId } from '../../../shared/url/use-event-id';
import { useLastKnown } from '../../../shared/items/use-last-known';
import { useCharacterNamesQuery } from './relationship-dialogs.generated';
import { EditRelationshipForm, NewRelationshipForm, type NewRelationshipProps } from './relationship-forms';
import { useRelationshipsQuery } from './relationships.generated';

// These find their own data, mostly in the cache, so that any view of the relationships can open them.

export function NewRelationshipDialog(props: NewRelationshipProps): ReactNode {
  const query = useCharacterNamesQuery({ variables: { eventId: props.eventId }, fetchPolicy: 'cache-first' });
  const characters = useLastKnown(query.data?.event?.characters);
  if (characters) return <NewRelationshipForm {...props} characters={characters} />;
  return (
    <Modal kind="form" title="Créer une relation" onDismiss={props.onClose}>
      <QueryResult query={query}>{() => 'Cet événement n’existe plus.'}</QueryResult>
    </Modal>
  );
}

export function EditRelationshipDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const query = useRelationshipsQuery({ variables: { eventId: useEventId() }, fetchPolicy: 'cache-first' });
  const relationship = useLastKnown(query.data?.event?.relationships?.find((other) => other.id === id));
  if (relationship) return <EditRelationshipForm key={id} relationship={relationship} onClose={onClose} />;
  return (
    <Modal kind="form" title="Modifier la relation" onDismiss={onClose}>
      <QueryResult query={query}>{() => 'Cette relation a été supprimée.'}</QueryResult>
    </Modal>
  );
}
