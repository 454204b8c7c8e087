import { beforeEach, expect, jest, test } from '@jest/globals';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { refusal, renderInApp } from '../../../test/render';
import { Form } from './form';
import { TextField } from './text-field';
import { useVersionedForm } from './use-versioned-form';

const schema = z.object({ title: z.string(), place: z.string() });
const save = jest.fn<(input: unknown, version: number | null) => Promise<void>>();

function Editor({ version, ...values }: z.input<typeof schema> & { version: number }): ReactNode {
  const form = useVersionedForm({
    schema,
    latest: { version, values },
    summarize: ({ title, place }) => ({
      title: { label: 'Titre', text: title },
      place: { label: 'Lieu', text: place },
    }),
    onSubmit: save,
  });
  return (
    <Form form={form} submitLabel="Sauvegarder">
      <TextField control={form.control} name="title" label="Titre" />
      <TextField control={form.control} name="place" label="Lieu" />
    </Form>
  );
}

const press = async (name: string): Promise<void> =>
  userEvent.click(await screen.findByRole('button', { name }));

/** Edits the title of version 1, while version 2 arrives. */
async function saveAfter(theirs: z.input<typeof schema>): Promise<void> {
  const { rerender } = renderInApp(<Editor version={1} title="Bal" place="Blois" />);
  await userEvent.type(screen.getByLabelText('Titre'), ' masqué');
  rerender(<Editor version={2} {...theirs} />);
  await press('Sauvegarder');
}

beforeEach(() => {
  save.mockReset().mockImplementation(async (_input, version) => {
    if (version !== 2) throw refusal('CONFLICT', 'Conflit.');
  });
});

test('a conflict keeps my text and shows theirs', async () => {
  await saveAfter({ title: 'Banquet', place: 'Tours' });
  expect(await screen.findByRole('alert')).toHaveTextContent(/Banquet.*Tours/);
  expect(screen.getByLabelText('Titre')).toHaveValue('Bal masqué');
});

test('keeping mine saves my changes over theirs, and keeps their other changes', async () => {
  await saveAfter({ title: 'Banquet', place: 'Tours' });
  await press('Garder ma version');
  expect(save).toHaveBeenLastCalledWith({ title: 'Bal masqué', place: 'Tours' }, 2);
  expect(screen.queryByRole('alert')).not.toBeInTheDocument();
});

test('taking theirs fills the form and saves nothing', async () => {
  await saveAfter({ title: 'Banquet', place: 'Tours' });
  await press('Prendre l’autre version');
  expect(screen.getByLabelText('Titre')).toHaveValue('Banquet');
  expect(save).toHaveBeenCalledTimes(1);
});

test('a newer version that left these fields alone is no conflict', async () => {
  await saveAfter({ title: 'Bal', place: 'Blois' });
  expect(save.mock.calls).toEqual([[{ title: 'Bal masqué', place: 'Blois' }, 2]]);
});
