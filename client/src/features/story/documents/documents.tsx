import { Button, Flex, Text } from '@chakra-ui/react';
import { FileUp, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { Modal } from '../../../shared/dialogs/modal';
import { QueryResult } from '../../../shared/feedback/query-result';
import { useLastKnown } from '../../../shared/items/use-last-known';
import { Section } from '../../../shared/layout/section';
import { HistoryButton } from '../editor/history-button';
import { useOpenedItem } from '../use-opened-item';
import { DocumentCard } from './document-card';
import { DocumentList } from './document-list';
import { useDocumentsQuery, type DocumentListFragment } from './documents.generated';
import { DropDocumentsDialog } from './drop-documents-dialog';
import { EditDocumentDialog } from './edit-document-dialog';
import { NewDocumentDialog } from './new-document-dialog';
import { NoDocument } from './no-document';

export default function Documents({ eventId }: { eventId: string }): ReactNode {
  const query = useDocumentsQuery({ variables: { eventId } });
  return <QueryResult query={query}>{({ event }) => event && <Desk event={event} />}</QueryResult>;
}

function Desk({ event }: { event: DocumentListFragment }): ReactNode {
  const { id: eventId } = event;
  const { writeStory } = event.viewerCan;
  const documents = event.documents ?? [];
  const [opened, open] = useOpenedItem('documents');
  const edited = useLastKnown(documents.find(({ id }) => id === opened.edit));
  const close = (): void => open({});

  return (
    <Section
      title={`Documents (${documents.length})`}
      actions={
        writeStory && (
          <Flex gap="2" wrap="wrap">
            <Button variant="outline" px="3" aria-haspopup="dialog" onClick={() => open({ new: '1' })}>
              <Plus />
              Créer un document
            </Button>
            <DialogButton
              variant="ghost"
              px="2"
              aria-label="Déposer des fichiers"
              dialog={(onClose) => <DropDocumentsDialog eventId={eventId} onClose={onClose} />}
            >
              <FileUp />
              <span>
                Déposer
                <Text as="span" hideBelow="sm">
                  {' '}
                  des fichiers
                </Text>
              </span>
            </DialogButton>
          </Flex>
        )
      }
    >
      <DocumentList
        event={event}
        empty={<NoDocument onPick={writeStory ? (model) => open({ new: model }) : undefined} />}
        onEdit={(id) => open({ edit: id })}
      />
      {writeStory && opened.new && (
        <NewDocumentDialog
          eventId={eventId}
          model={opened.new}
          onCreated={(id) => open({ edit: id })}
          onClose={close}
        />
      )}
      {edited &&
        edited.id === opened.edit &&
        (writeStory ? (
          <EditDocumentDialog key={edited.id} event={event} document={edited} onClose={close} />
        ) : (
          <Modal kind="form" title="Document" onDismiss={close}>
            <DocumentCard
              document={edited}
              isUnfolded
              tool={<HistoryButton eventId={eventId} itemId={edited.id} />}
            />
          </Modal>
        ))}
    </Section>
  );
}
