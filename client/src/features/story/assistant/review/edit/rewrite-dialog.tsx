import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../../../shared/dialogs/form-dialog';
import { QueryResult } from '../../../../../shared/feedback/query-result';
import { quote, shorten } from '../../../../../shared/format/text';
import { optionalText } from '../../../../../shared/forms/schema';
import { TextField } from '../../../../../shared/forms/text-field';
import { useApiForm } from '../../../../../shared/forms/use-api-form';
import type { ReviewedItemFragment } from '../review.generated';
import { useRewriteEngineQuery, useRewriteProposalItemMutation } from './edit.generated';

const schema = z.object({ instruction: optionalText });

export function RewriteDialog({
  item,
  onClose,
}: {
  item: ReviewedItemFragment;
  onClose: () => void;
}): ReactNode {
  const engine = useRewriteEngineQuery();
  const [rewrite] = useRewriteProposalItemMutation();
  const form = useApiForm({
    schema,
    initialValues: { instruction: '' },
    onSubmit: (input) => rewrite({ variables: { id: item.id, ...input } }).then(onClose),
  });
  return (
    <FormDialog
      title={`Régénérer ${quote(shorten(item.title))}`}
      form={form}
      submitLabel="Régénérer"
      onClose={onClose}
    >
      <QueryResult query={engine}>
        {({ aiEngine }) =>
          aiEngine.provider === 'BUILT_IN' ? (
            <Text>
              Le générateur intégré ne lit pas de consigne&nbsp;: il tire une autre version au sort.
            </Text>
          ) : (
            <TextField
              control={form.control}
              name="instruction"
              label="Consigne"
              hint={'Facultative. Par exemple\u00a0: «\u00a0plus sombre, et plus court\u00a0».'}
              rows={3}
            />
          )
        }
      </QueryResult>
      <Text textStyle="sm" color="fg.muted">
        La nouvelle version remplace le texte proposé, vos retouches comprises, et se décompte de vos crédits.
        L’histoire ne change pas.
      </Text>
    </FormDialog>
  );
}
