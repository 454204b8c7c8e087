import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../../shared/dialogs/form-dialog';
import { Notice } from '../../../../shared/feedback/notice';
import { toast } from '../../../../shared/feedback/toasts';
import { CheckboxField } from '../../../../shared/forms/checkbox-field';
import { requiredText } from '../../../../shared/forms/schema';
import { TextField } from '../../../../shared/forms/text-field';
import { useApiForm } from '../../../../shared/forms/use-api-form';
import { useConnectHelloAssoMutation, type OnlineEventFragment } from '../settings.generated';
import { NotificationAddress } from './notification-address';
import { Step } from './step';

export const HELLOASSO_REFUNDS =
  'La clé d’une association ne permet généralement pas de rembourser. Vous le ferez sur le site d’HelloAsso, et le remboursement s’inscrira ici tout seul.';

const schema = z.object({
  organizationSlug: requiredText,
  clientId: requiredText,
  clientSecret: requiredText,
  isTest: z.boolean(),
});

export function HelloAssoDialog({
  event,
  onClose,
}: {
  event: OnlineEventFragment;
  onClose: () => void;
}): ReactNode {
  const [connect] = useConnectHelloAssoMutation({ refetchQueries: 'active' });
  const form = useApiForm({
    schema,
    initialValues: {
      organizationSlug: event.paymentAccount?.organizationSlug ?? '',
      clientId: '',
      clientSecret: '',
      isTest: event.paymentAccount?.isTest ?? false,
    },
    async onSubmit(input) {
      await connect({ variables: { eventId: event.id, input } });
      toast('Compte HelloAsso relié');
      onClose();
    },
  });
  const { control } = form;
  return (
    <FormDialog
      title="Relier HelloAsso"
      form={form}
      submitLabel="Tester et relier"
      busyLabel="Test en cours…"
      onClose={onClose}
    >
      <Step
        title="1. Donnez cette adresse à HelloAsso"
        text="Dans l’espace de votre association, ouvrez «&nbsp;Mon Compte&nbsp;», puis «&nbsp;Intégrations et API&nbsp;», et collez-la comme adresse de notification."
      >
        <NotificationAddress eventId={event.id} provider="HELLOASSO" />
      </Step>
      <Step
        title="2. Recopiez votre clé API"
        text="Elle se trouve sur la même page. Elle sera testée, chiffrée, et plus jamais affichée. HelloAsso doit avoir vérifié votre association pour qu’elle puisse encaisser."
      >
        <TextField
          control={control}
          name="organizationSlug"
          label="Adresse de l’association"
          hint="Celle de sa page&nbsp;: helloasso.com/associations/…"
          required
        />
        <TextField control={control} name="clientId" label="Identifiant client" required />
        <TextField control={control} name="clientSecret" label="Secret client" type="password" required />
        <CheckboxField
          control={control}
          name="isTest"
          label="Mode test"
          hint="Pour une clé de helloasso-sandbox.com, qui demande un compte à part."
        />
      </Step>
      <Notice status="info" title={HELLOASSO_REFUNDS} />
    </FormDialog>
  );
}
