import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { refreshScreen } from '../../shared/api/refresh-screen';
import { toast } from '../../shared/feedback/toasts';
import { Form } from '../../shared/forms/form';
import { useApiForm } from '../../shared/forms/use-api-form';
import { useLeaveWarning } from '../../shared/forms/use-leave-warning';
import { Total } from './basket';
import type { Offer } from './offers';
import { useChooseOptionsMutation } from './option-choices.generated';
import { QuantityRow } from './quantity-row';

interface Props {
  registrationId: string;
  offers: Offer[];
  withPrices: boolean;
}

// By option id. A quantity is blank until it is changed, and so follows what is saved.
const schema = z.record(z.string(), z.string());

export function OptionForm({ registrationId, offers, withPrices }: Props): ReactNode {
  const [choose, { client }] = useChooseOptionsMutation();
  const blank = Object.fromEntries(offers.map(({ id }) => [id, '']));
  const form = useApiForm({
    schema,
    initialValues: blank,
    async onSubmit(wanted) {
      const choices = offers
        .filter(({ id }) => wanted[id])
        .map(({ id }) => ({ optionId: id, quantity: Number(wanted[id]) }));
      try {
        await choose({ variables: { id: registrationId, choices, withPrices } });
      } finally {
        // A success moves the ledger, and a refusal often means that the stock has moved.
        void refreshScreen(client);
      }
      form.reset(blank);
      toast('Options enregistrées');
    },
  });
  useLeaveWarning(form);
  const wanted = useWatch({ control: form.control });
  const quantityOf = ({ id, held }: Offer): number => Number(wanted[id] || held);

  return (
    <Form form={form} submitLabel="Enregistrer les options">
      <Stack as="ul" gap="4">
        {offers.map((offer) => (
          <QuantityRow key={offer.id} control={form.control} offer={offer} quantity={quantityOf(offer)} />
        ))}
      </Stack>
      {withPrices && <Total offers={offers} quantityOf={quantityOf} />}
    </Form>
  );
}
