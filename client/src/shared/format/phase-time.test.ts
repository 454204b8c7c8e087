import { findNext } from './phase-time';

const at = (clock: string): string => `2027-06-12T${clock}:00Z`;
const PHASES = ['18:00', '20:00', '20:00', '22:00'].map((startTime) => ({
  day: 1,
  startTime,
  startsAt: at(startTime),
  endsAt: at('23:00'),
}));

test('what comes next is every phase that starts soonest', () => {
  expect(findNext(PHASES, Date.parse(at('17:59')))).toEqual([PHASES[0]]);
  expect(findNext(PHASES, Date.parse(at('18:00')))).toEqual([PHASES[1], PHASES[2]]);
  expect(findNext(PHASES, Date.parse(at('22:00')))).toEqual([]);
});

test('with no date, the opening phase comes next', () => {
  const undated = PHASES.map((phase) => ({ ...phase, startsAt: null, endsAt: null }));
  expect(findNext(undated, Date.parse(at('21:00')))).toEqual([undated[0]]);
});
