import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../../shared/dialogs/form-dialog';
import { toast } from '../../../../shared/feedback/toasts';
import { optionalText, requiredText } from '../../../../shared/forms/schema';
import { TextField } from '../../../../shared/forms/text-field';
import { useApiForm } from '../../../../shared/forms/use-api-form';
import { useConnectStripeMutation, type OnlineEventFragment } from '../settings.generated';
import { NotificationAddress } from './notification-address';
import { Step } from './step';

const EVENTS = [
  'checkout.session.completed',
  'checkout.session.async_payment_succeeded',
  'checkout.session.async_payment_failed',
  'checkout.session.expired',
  'refund.created',
  'refund.updated',
  'refund.failed',
  'charge.refunded',
  'charge.dispute.created',
  'charge.dispute.closed',
];

const schema = z.object({ secretKey: requiredText, webhookSecret: optionalText });

export function StripeDialog({
  event,
  onClose,
}: {
  event: OnlineEventFragment;
  onClose: () => void;
}): ReactNode {
  const [connect] = useConnectStripeMutation({ refetchQueries: 'active' });
  const form = useApiForm({
    schema,
    initialValues: { secretKey: '', webhookSecret: '' },
    async onSubmit(input) {
      await connect({ variables: { eventId: event.id, input } });
      toast('Compte Stripe relié');
      onClose();
    },
  });
  return (
    <FormDialog
      title="Relier Stripe"
      form={form}
      submitLabel="Tester et relier"
      busyLabel="Test en cours…"
      onClose={onClose}
    >
      <Step
        title="1. Donnez cette adresse à Stripe"
        text="Dans son tableau de bord, côté développeurs, créez un webhook avec cette adresse."
      >
        <NotificationAddress eventId={event.id} provider="STRIPE" />
      </Step>
      <Step
        title="2. Cochez ces événements"
        text="Stripe vous donne ensuite le secret de signature du webhook."
      >
        <Box as="ul" lang="en" fontFamily="mono" textStyle="xs" overflowWrap="anywhere">
          {EVENTS.map((name) => (
            <li key={name}>{name}</li>
          ))}
        </Box>
      </Step>
      <Step title="3. Recopiez vos clés" text="Elles seront chiffrées, et plus jamais affichées.">
        <TextField
          control={form.control}
          name="secretKey"
          label="Clé secrète"
          hint="Dans «&nbsp;Clés API&nbsp;». Elle commence par sk_live_, ou par sk_test_ pour le mode test."
          type="password"
          required
        />
        <TextField
          control={form.control}
          name="webhookSecret"
          label="Secret de signature"
          hint="Il commence par whsec_. Sans lui, les paiements sont retrouvés un peu plus tard."
          type="password"
        />
      </Step>
    </FormDialog>
  );
}
