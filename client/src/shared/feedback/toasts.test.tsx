import { expect, jest, test } from '@jest/globals';
import { act } from '@testing-library/react';
import { renderInApp } from '../../../test/render';
import { toast, Toasts } from './toasts';

test('the last three toasts show, for four seconds', () => {
  jest.useFakeTimers();
  const { container } = renderInApp(<Toasts />);
  act(() => ['A', 'B', 'C', 'D'].forEach((message) => toast(message)));
  act(() => jest.advanceTimersByTime(3999));
  expect(container.textContent).toBe('BCD');
  act(() => jest.advanceTimersByTime(1));
  expect(container.textContent).toBe('');
});
