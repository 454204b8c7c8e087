import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { FormDialog } from '../../../../../shared/dialogs/form-dialog';
import { QueryResult } from '../../../../../shared/feedback/query-result';
import { quote, shorten } from '../../../../../shared/format/text';
import { TextField } from '../../../../../shared/forms/text-field';
import { useApiForm } from '../../../../../shared/forms/use-api-form';
import type { ReviewedItemFragment } from '../review.generated';
import { useRewriteEngineQuery, useRewriteProposalItemMutation } from './edit.generated';
import { rewritableTexts } from './rewritable-texts';
import { rewriteSchema, type RewriteValues } from './rewrite-values';
import { TextPicker } from './text-picker';

const EXAMPLE = 'Facultative. Par exemple\u00a0: «\u00a0plus sombre, et plus court\u00a0».';

interface Props {
  item: ReviewedItemFragment;
  /** Offered again if it failed. */
  lastRequest: RewriteValues | undefined;
  onRequest: (values: RewriteValues) => void;
  onClose: () => void;
}

export function RewriteDialog({ item, lastRequest, onRequest, onClose }: Props): ReactNode {
  const engine = useRewriteEngineQuery();
  const [rewrite] = useRewriteProposalItemMutation();
  const texts = rewritableTexts(item);
  const failed = item.rewriteProblem ? lastRequest : undefined;
  const form = useApiForm({
    schema: rewriteSchema,
    initialValues: failed ?? { instruction: '', fields: texts.map(({ name }) => name) },
    async onSubmit({ instruction, fields }) {
      // With no list, what the texts must agree with may follow them: a character's gender, say.
      const some = fields.length < texts.length ? fields : null;
      await rewrite({ variables: { id: item.id, instruction, fields: some } });
      onRequest({ instruction: instruction ?? '', fields });
      onClose();
    },
  });
  const chosen = useWatch({ control: form.control, name: 'fields' });
  const hasChoice = texts.length > 1;
  const reachesPublic = texts.some(({ name, isPublic }) => isPublic && chosen.includes(name));
  const caution = hasChoice
    ? 'Elle s’applique aussi aux textes publics cochés'
    : 'Elle s’applique à un texte public';

  return (
    <FormDialog
      title={`Régénérer ${quote(shorten(item.title))}`}
      form={form}
      submitLabel="Régénérer"
      isWaiting={!engine.data}
      onClose={onClose}
    >
      {hasChoice && <TextPicker control={form.control} texts={texts} />}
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
              hint={reachesPublic ? `${EXAMPLE} ${caution}\u00a0: n’y mettez aucun secret.` : EXAMPLE}
              rows={3}
            />
          )
        }
      </QueryResult>
      <Text textStyle="sm" color="fg.muted">
        La nouvelle version remplace {hasChoice ? 'les textes cochés' : 'le texte proposé'}, vos retouches
        comprises, et se décompte de vos crédits. L’histoire ne change pas.
      </Text>
    </FormDialog>
  );
}
