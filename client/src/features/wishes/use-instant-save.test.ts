import { expect, test } from '@jest/globals';
import { act, renderHook, waitFor } from '@testing-library/react';
import { refusal } from '../../shared/api/refusal';
import { useInstantSave } from './use-instant-save';

test('shows the last change at once, sends changes in turn, and goes back when one is refused', async () => {
  const calls: { value: string; resolve: (result: unknown) => void; reject: (error: unknown) => void }[] = [];
  const save = (value: string): Promise<unknown> =>
    new Promise((resolve, reject) => calls.push({ value, resolve, reject }));
  const { result, rerender } = renderHook((saved: string) => useInstantSave(saved, save), {
    initialProps: 'a',
  });

  act(() => result.current.change('b'));
  act(() => result.current.change('c'));
  await waitFor(() => expect(calls.map(({ value }) => value)).toEqual(['b']));

  rerender('b');
  calls[0]?.resolve(null);
  await waitFor(() => expect(calls).toHaveLength(2));
  expect(result.current.value).toBe('c');

  calls[1]?.reject(refusal('Non.'));
  await waitFor(() => expect(result.current.value).toBe('b'));
  expect(result.current.failure?.message).toBe('Non.');
});
