import { expect, test } from '@jest/globals';
import { readTicket } from './read-ticket';

const TICKET = 'https://gn.example.org/events/e-1/manage/check-in?ticket=r-2';

test('a ticket names its registration', () => {
  expect(readTicket(TICKET, 'e-1')).toEqual({ id: 'r-2' });
});

test("another event's ticket is told apart from a foreign code", () => {
  expect(readTicket(TICKET, 'e-9')).toEqual({ problem: expect.stringContaining('autre événement') });
  for (const code of ['', 'WIFI:S:Gîte;;', 'https://example.org/?ticket=r-2'])
    expect(readTicket(code, 'e-1')).toEqual({ problem: expect.stringContaining('pas un billet') });
});
