import { expect, it } from '@jest/globals';
import { hintOf } from './namesake-hints';

it('gives namesakes, and only them, a hint that differs', () => {
  const characters = [
    { id: 'a', name: 'Garde', description: null },
    { id: 'b', name: 'garde', description: 'Frère d’@[Orme](d), **borgne**.' },
    { id: 'c', name: 'Garde', description: null },
    { id: 'd', name: 'Orme', description: 'Druide.' },
  ];
  const factions = [{ id: 'f', name: 'Le Guet', members: [{ isSecret: false, character: { id: 'a' } }] }];
  const story = { characters, factions } as Parameters<typeof hintOf>[1];
  expect(characters.map(({ id }) => hintOf(id, story))).toEqual([
    'Le Guet',
    'Frère d’Orme, borgne.',
    '3e de ce nom dans la liste',
    undefined,
  ]);
});
