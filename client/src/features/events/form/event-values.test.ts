import { expect, test } from '@jest/globals';
import { BLANK_EVENT, eventSchema, findChanges, showField, type EventValues } from './event-values';

const SAVED: EventValues = {
  ...BLANK_EVENT,
  title: 'Le Bal',
  eventDate: '2027-05-01T19:30',
  registrationDeadline: '2027-04-24T12:00',
  priceCents: '85,50',
};

const changesOf = (edits: Partial<EventValues>): object =>
  findChanges(SAVED, eventSchema.parse({ ...SAVED, ...edits }));

test('another spelling of the same value is not a change', () => {
  expect(changesOf({ priceCents: '85.5', title: ' Le Bal ' })).toEqual({});
});

test('a new date is sent without the deadline, which the server moves', () => {
  expect(changesOf({ eventDate: '2027-05-08T19:30' })).toEqual({ eventDate: '2027-05-08T17:30:00.000Z' });
});

test('an emptied field is cleared', () => {
  expect(changesOf({ registrationDeadline: '' })).toEqual({ registrationDeadline: null });
});

test('a new zone keeps the times that were typed', () => {
  expect(changesOf({ timeZone: 'America/Toronto' })).toEqual({
    timeZone: 'America/Toronto',
    eventDate: '2027-05-01T23:30:00.000Z',
    registrationDeadline: '2027-04-24T16:00:00.000Z',
  });
});

test('only a valid text is shown', () => {
  expect(showField('eventDate', SAVED.eventDate)).toBe('Samedi 1er mai 2027 à 19\u00a0h\u00a030');
  expect(showField('eventDate', '0020-05-01T19:30')).toBe('');
  expect(showField('priceCents', '-5')).toBe('');
});
