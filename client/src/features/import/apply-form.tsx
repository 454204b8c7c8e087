import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FailureNotice, Notice } from '../../shared/feedback/notice';
import { CheckboxField } from '../../shared/forms/checkbox-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import { Panel } from '../../shared/layout/panel';
import { describeCounts } from './describe-counts';
import type { PreviewFragment } from './import.generated';

const schema = z.object({ invite: z.boolean() });

interface Props {
  preview: PreviewFragment;
  /** False while the preview on screen is not that of the current choices. */
  isCurrent: boolean;
  onApply: (invite: boolean) => Promise<void>;
}

export function ApplyForm({ preview, isCurrent, onApply }: Props): ReactNode {
  const { counts, refusal, pausesOffers } = preview;
  const { control, failure, isSubmitting, submit } = useApiForm({
    schema,
    initialValues: { invite: false },
    onSubmit: ({ invite }) => onApply(invite),
  });
  return (
    <Panel borderColor="accent.border">
      <Text role="status" fontFamily="heading" fontWeight="semibold" textStyle="lg">
        {describeCounts(counts)}
      </Text>
      {pausesOffers && (
        <Notice status="info" title="Les propositions de place seront mises en pause.">
          Sinon, une personne importée en liste d’attente recevrait aussitôt un e-mail. Vous les relancerez
          dans «&nbsp;Inscriptions et tarifs&nbsp;».
        </Notice>
      )}
      <CheckboxField
        control={control}
        name="invite"
        label="Inviter ces personnes par e-mail"
        hint="Elles pourront rattacher leur inscription à un compte. Sinon, personne ne reçoit de message."
      />
      {refusal && <Notice status="warning" title={refusal} />}
      {failure?.code === 'CONFLICT' ? (
        <Notice status="warning" title="Les inscriptions ont changé entre-temps. Rien n’a été importé.">
          L’aperçu a été refait&nbsp;: vérifiez-le, puis importez de nouveau.
        </Notice>
      ) : (
        <FailureNotice failure={failure} />
      )}
      <Button
        disabled={!isCurrent || refusal !== null || isSubmitting}
        loading={isSubmitting}
        loadingText="Import en cours"
        onClick={submit}
      >
        Importer
      </Button>
    </Panel>
  );
}
