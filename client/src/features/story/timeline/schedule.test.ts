import { formatEnd, isRunning } from '../../../shared/format/phase-time';
import { describeOverrun, nextSlot } from './schedule';

const PARIS = 'Europe/Paris';
const span = (from: string, to: string): { startsAt: string; endsAt: string } => ({
  startsAt: `2027-06-12T${from}:00Z`,
  endsAt: `2027-06-12T${to}:00Z`,
});

test('an end is read on the event’s clocks, even on the night when they change', () => {
  const night = { startTime: '23:00', durationMinutes: 270 };
  expect(formatEnd({ ...night, endsAt: null }, PARIS)).toBe('3\u00a0h\u00a030 le lendemain');
  expect(formatEnd({ ...night, endsAt: '2027-03-28T02:30:00Z' }, PARIS)).toBe(
    '4\u00a0h\u00a030 le lendemain',
  );
  expect(formatEnd({ ...night, durationMinutes: 60, endsAt: null }, PARIS)).toBe('0\u00a0h');
});

test('a new phase follows the last one, past midnight too', () => {
  const event = { eventDate: '2027-06-12T17:30:00Z', timeZone: PARIS };
  expect(nextSlot(undefined, event)).toEqual({ day: 1, startTime: '19:30' });
  expect(nextSlot({ day: 1, startTime: '23:30', durationMinutes: 45 }, event)).toEqual({
    day: 2,
    startTime: '00:15',
  });
});

test('a phase runs from its start until just before its end', () => {
  const phase = span('10:00', '11:00');
  expect(isRunning(phase, Date.parse(phase.startsAt))).toBe(true);
  expect(isRunning(phase, Date.parse(phase.endsAt))).toBe(false);
  expect(isRunning({ startsAt: null, endsAt: null }, 0)).toBe(false);
});

test('only a phase that leaves the event’s hours is warned of', () => {
  const event = span('10:00', '18:00');
  expect(describeOverrun(event, event)).toBeUndefined();
  expect(describeOverrun(span('09:59', '11:00'), event)).toContain('avant le début');
  expect(describeOverrun(span('17:00', '18:01'), event)).toContain('après la fin');
});
