import { describeDelay } from '../../../../shared/messages/wording';
import { describeDeparture } from './wording';

const dueAt = '2027-06-05T17:30:00Z';
const reminder = { isAutomated: true, dueAt, sentAt: null, skipReason: null };
const event = { timeZone: 'Europe/Paris', status: 'PLANNED' } as const;
const hoursAfter = (hours: number): number => Date.parse(dueAt) + hours * 3_600_000;

test('an automatic reminder says when it leaves, or why it will not', () => {
  expect(describeDeparture(reminder, event, hoursAfter(-1))).toMatch(/^Partira .* 5 juin 2027 à 19\sh\s30/);
  expect(describeDeparture(reminder, event, hoursAfter(23))).toBe('Part dans un instant.');
  expect(describeDeparture({ ...reminder, skipReason: 'Trop tard.' }, event, hoursAfter(25))).toBe(
    'Non envoyé. Trop tard.',
  );
  expect(describeDeparture(reminder, { ...event, status: 'CANCELLED' }, 0)).toContain('annulé');
  expect(describeDeparture({ ...reminder, dueAt: null }, event, 0)).toContain('pas de date');
  expect(describeDeparture({ ...reminder, sentAt: dueAt }, event, hoursAfter(25))).toMatch(/^Envoyé le/);
});

test('a negative delay is after the event', () => {
  expect([7, 0, -1].map(describeDelay)).toEqual([
    '7\u00a0jours avant l’événement',
    'le jour de l’événement',
    '1\u00a0jour après l’événement',
  ]);
});
