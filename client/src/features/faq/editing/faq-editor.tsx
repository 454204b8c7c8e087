import { Box, Flex, Text } from '@chakra-ui/react';
import { CircleHelp, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { EditAndDelete } from '../../../shared/dialogs/edit-and-delete';
import { QueryResult } from '../../../shared/feedback/query-result';
import { toast } from '../../../shared/feedback/toasts';
import { quote } from '../../../shared/format/text';
import { QUIET } from '../../../shared/layout/quiet-button';
import { Topic } from '../../../shared/layout/topic';
import { EntryDialog } from './entry-dialog';
import {
  FaqEditorDocument,
  useDeleteFaqEntryMutation,
  useFaqEditorQuery,
  useRestoreBuiltInFaqMutation,
} from './faq-editor.generated';

export function FaqEditor({ canEdit }: { canEdit: boolean }): ReactNode {
  const refetchQueries = [FaqEditorDocument];
  const [deleteEntry] = useDeleteFaqEntryMutation({
    refetchQueries,
    onCompleted: () => toast('Question supprimée'),
  });
  const [restore] = useRestoreBuiltInFaqMutation({
    refetchQueries,
    onCompleted: () => toast('Questions d’origine rétablies'),
  });
  return (
    <Topic
      icon={CircleHelp}
      title="FAQ"
      lead="Les questions de la page d’aide. Un changement est publié aussitôt."
    >
      <QueryResult query={useFaqEditorQuery()}>
        {({ faq }) =>
          faq.length === 0 ? (
            <Text>La FAQ est vide.</Text>
          ) : (
            <ul aria-label="Questions de la FAQ">
              {faq.map((entry) => (
                <Flex
                  as="li"
                  key={entry.id}
                  py="2"
                  columnGap="3"
                  align="center"
                  justify="end"
                  wrap="wrap"
                  borderTopWidth="1px"
                >
                  <Box flex="1 1 16rem" minW="0">
                    <Text fontWeight="medium">{entry.question}</Text>
                    <Text textStyle="sm" color="fg.muted">
                      {entry.category}
                    </Text>
                  </Box>
                  {canEdit && (
                    <EditAndDelete
                      name={quote(entry.question)}
                      editor={(close) => <EntryDialog entry={entry} onClose={close} />}
                      question="Supprimer cette question&nbsp;?"
                      consequence={`${quote(entry.question)} disparaîtra de la FAQ.`}
                      onConfirm={() => deleteEntry({ variables: { id: entry.id } })}
                    />
                  )}
                </Flex>
              ))}
            </ul>
          )
        }
      </QueryResult>
      {canEdit && (
        <Flex gap="2" wrap="wrap">
          <DialogButton variant="outline" dialog={(close) => <EntryDialog onClose={close} />}>
            <Plus />
            Ajouter une question
          </DialogButton>
          <ConfirmButton
            {...QUIET}
            question="Rétablir les questions d’origine&nbsp;?"
            consequence="Les questions fournies avec le site reviennent, avec leur texte d’origine. Celles que vous avez ajoutées restent."
            confirmLabel="Rétablir"
            onConfirm={() => restore()}
          >
            Rétablir les questions d’origine
          </ConfirmButton>
        </Flex>
      )}
    </Topic>
  );
}
