import { expect, test } from '@jest/globals';
import { describeStanding, memberSchema, toMemberInput, toMemberValues } from './member-values';

const send = (values: object): unknown => toMemberInput(memberSchema.parse(values));
const narrowed = toMemberValues({ role: 'ORGANIZER', areas: ['STORY', 'MESSAGES'], notes: 'Régie' });

test('a narrowed organizer keeps their areas through the form', () => {
  expect(send(narrowed)).toEqual({ role: 'ORGANIZER', areas: ['STORY', 'MESSAGES'], notes: 'Régie' });
});

test('an organizer with every area is not narrowed, and a game master never is', () => {
  expect(send(toMemberValues({ role: 'ORGANIZER', areas: null }))).toMatchObject({ areas: null });
  expect(send({ ...narrowed, role: 'GAME_MASTER' })).toMatchObject({ areas: null });
});

test('a standing names its areas', () => {
  expect(describeStanding({ role: 'GAME_MASTER', areas: null })).toBe('Maître du jeu');
  expect(describeStanding({ role: 'ORGANIZER', areas: ['STORY', 'MONEY'] })).toBe(
    'Organisateur · histoire et argent seulement',
  );
  expect(describeStanding({ role: 'ORGANIZER', areas: [] })).toContain('informations générales');
});
