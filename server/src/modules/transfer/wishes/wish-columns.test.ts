import { findColumns } from './wish-columns.js';

test.each([
  ['Refuse de jouer avec', 'avoided'],
  ['Ne veut pas être avec', 'avoided'],
  ['Personnes refusées', 'avoided'],
  ['Personnages à éviter', 'refusals'],
  ['Rôles que je ne veux pas', 'refusals'],
  ['Thèmes que je n’aime pas', 'themes'],
  ['Thèmes préférés', 'unread'],
  ['Genres refusés', 'unread'],
  ['Genres acceptés', 'genders'],
])('the column %j is not read as its opposite', (title, field) => {
  const columns = findColumns({ line: 1, cells: ['Joueur', 'Choix 1', title] }, 3);
  expect(columns.find(({ index }) => index === 2).field).toBe(field);
});
