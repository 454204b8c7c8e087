import { expect, it, jest } from '@jest/globals';
import { sendSheet } from './send-sheet';

const characters = ['Orme', 'Jeanne d’Arc', 'Garde', 'Garde'].map((name, index) => ({
  id: `c${index}`,
  name,
}));

it.each([
  ['orme.PDF', '/uploads/characters/c0/attachment', 'existait déjà'],
  ["Jeanne_d'Arc.pdf", '/uploads/characters/c1/attachment', 'Jeanne d’Arc'],
  ['02 - Orme.pdf', '/uploads/characters/c0/attachment', 'existait déjà'],
  ['Ormeau.pdf', '/uploads/events/e/sheet', 'Nouveau personnage'],
  ['Garde.pdf', '/uploads/events/e/sheet', '2\u00a0autres portaient déjà ce nom'],
])('sends %s to %s, and says so', async (name, path, words) => {
  const file = new File([], name);
  const upload = jest.fn<(path: string, file: File) => Promise<void>>().mockResolvedValue();
  expect((await sendSheet(file, { id: 'e', characters }, upload)).detail).toContain(words);
  expect(upload.mock.calls).toEqual([[path, file]]);
});
