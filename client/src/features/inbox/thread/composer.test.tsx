import { expect, jest, test } from '@jest/globals';
import { act, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { refusal, renderInApp } from '../../../../test/render';
import { Composer } from './composer';

const field = (): HTMLTextAreaElement => screen.getByRole('textbox', { name: 'Votre message' });

async function send(text: string): Promise<void> {
  await userEvent.type(field(), text);
  await userEvent.click(screen.getByRole('button', { name: 'Envoyer' }));
}

test('what is typed while a message travels is kept', async () => {
  let arrive = (): void => undefined;
  const onSend = jest.fn<(content: string) => Promise<void>>(
    () => new Promise((resolve) => (arrive = resolve)),
  );
  renderInApp(<Composer onSend={onSend} />);
  await send('Bonsoir');
  await userEvent.keyboard('Et demain');
  await act(async () => arrive());
  expect(onSend.mock.calls).toEqual([['Bonsoir']]);
  expect(field().value).toBe('Et demain');
});

test('a refused message stays in the field, with the reason', async () => {
  const tooLong = refusal('VALIDATION', 'Saisie invalide.', { content: 'Le message est trop long.' });
  renderInApp(<Composer onSend={() => Promise.reject(tooLong)} />);
  await send('Bonsoir');
  await screen.findByText('Le message est trop long.');
  expect(field().value).toBe('Bonsoir');
});

test('a draft outlives the right to reply', async () => {
  const onSend = jest.fn(() => Promise.resolve());
  const { rerender } = renderInApp(<Composer onSend={onSend} />);
  await userEvent.type(field(), 'Bonsoir');
  rerender(<Composer onSend={onSend} refusal="Plus de réponse possible." />);
  expect(field().value).toBe('Bonsoir');
  expect(screen.getByRole<HTMLButtonElement>('button', { name: 'Envoyer' }).disabled).toBe(true);
});
