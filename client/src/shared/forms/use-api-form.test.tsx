import { expect, jest, test } from '@jest/globals';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { refusal, renderInApp } from '../../../test/render';
import { Form } from './form';
import { amountInCents } from './schema';
import { TextField } from './text-field';
import { useApiForm } from './use-api-form';

type Send = (input: unknown) => Promise<void>;

function PriceForm({ onSubmit }: { onSubmit: Send }): ReactNode {
  const form = useApiForm({
    schema: z.object({ prices: z.array(amountInCents) }),
    initialValues: { prices: [''] },
    onSubmit,
  });
  return (
    <Form form={form} submitLabel="Envoyer">
      <TextField control={form.control} name="prices.0" label="Prix" />
    </Form>
  );
}

async function submitPrice(text: string, onSubmit: Send): Promise<HTMLElement> {
  renderInApp(<PriceForm onSubmit={onSubmit} />);
  const field = screen.getByLabelText('Prix');
  await userEvent.type(field, `${text}{Enter}`);
  return field;
}

test('what was typed is sent as API values', async () => {
  const send = jest.fn<Send>();
  await submitPrice('85,50', send);
  expect(send).toHaveBeenCalledWith({ prices: [8550] });
});

test('text that cannot be read is not sent', async () => {
  const send = jest.fn<Send>();
  expect(await submitPrice('cher', send)).toBeInvalid();
  expect(screen.getByText(/Saisissez un montant/)).toBeVisible();
  expect(send).not.toHaveBeenCalled();
});

test('a message about a nested field shows beside it, and its text stays', async () => {
  const field = await submitPrice('9000', () =>
    Promise.reject(refusal('VALIDATION', 'Saisie invalide.', { 'prices.0': 'Trop cher.' })),
  );
  expect(await screen.findByText('Trop cher.')).toBeVisible();
  expect(field).toBeInvalid();
  expect(field).toHaveValue('9000');
  expect(screen.queryByRole('alert')).not.toBeInTheDocument();
});

test.each([
  [refusal('VALIDATION', 'Saisie invalide.', { prices: 'Trop de tarifs.' }), 'Trop de tarifs.'],
  [refusal('QUOTA_REACHED', 'Limite atteinte.'), 'Limite atteinte.'],
  [new Error('English detail'), 'Une erreur inattendue s’est produite.'],
])('a failure that no field can show is told for the whole form (%#)', async (error, message) => {
  await submitPrice('10', () => Promise.reject(error));
  expect(await screen.findByRole('alert')).toHaveTextContent(message);
});
