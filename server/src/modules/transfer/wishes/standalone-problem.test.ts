import { plain } from '../../../../test/harness/builders.js';
import { workbook } from '../../../../test/harness/workbook.js';
import { readGrid } from '../../../adapters/spreadsheet/read-grid.js';
import { standaloneProblem } from './standalone-problem.js';

async function read(file: string | Buffer) {
  const { problem, warnings } = standaloneProblem(await readGrid(Buffer.from(file)));
  return {
    wishes: problem.players.map(({ name, choices }) => [name, ...choices.map((one) => one.name)].join()),
    warnings: plain(warnings.join(' ')),
  };
}

test.each([
  ['any titles', 'Qui,A,B\nAnne,Orme,Pie', /^$/],
  ['fewer titles than choices', 'player,choices\nAnne,Orme,Pie', /^$/],
  ['a reversed order', 'Choix 2;Choix 1;Joueur\nPie;Orme;Anne', /^$/],
  ['a heading', 'Vœux 2027\nPseudo,1er choix,2e choix\nAnne,Orme,Pie', /titres sont lus à la ligne 2/],
  ['other columns', 'Nom,Âge,Choix 1,Choix 2,Payé\nAnne,31,Orme,Pie,oui', /« Âge » n’est pas lue.*« Payé »/],
  ['a year', 'Nom,Choix 1,Choix 2,Rôle en 2024\nAnne,Orme,Pie,Loup', /« Rôle en 2024 » n’est pas lue/],
  ['an age', 'Qui,Personnage 1,Personnage 2,Âge\nAnne,Orme,Pie,31', /« Âge » n’est pas lue/],
  ['wordy titles', 'Nom,Choix 1 (avec une note),Deuxième\nAnne,Orme,Pie', /^$/],
  ['a line of signs', 'Nom,1,2\nAnne,Orme,Pie\n```', /^$/],
  ['a gap', 'Nom,1,2,3\nAnne,Orme,,Pie', /Ligne 2, « Pie » : ce choix suit une case vide/],
])('a file with %s is read', async (_, file, warnings) => {
  expect(await read(file)).toEqual({ wishes: ['Anne,Orme,Pie'], warnings: expect.stringMatching(warnings) });
});

test('a character’s name does not make its row the titles, and a list may be long', async () => {
  const rest = Array.from({ length: 150 }, (_, index) => `Garde ${index}`);
  const lines = ['Bob,Rôle 1,Pie', ['Cléo', ...rest].join()];
  expect((await read(['Qui,A,B', ...lines].join('\n'))).wishes).toEqual(lines);
});

test('characters may be numbers, in a workbook too', async () => {
  const rows = [
    ['Joueur', 1, 2],
    ['Anne', 2, 14],
  ];
  expect(await read(workbook({ Vœux: rows }))).toEqual({ wishes: ['Anne,2,14'], warnings: '' });
});

test.each([
  ['Joueur,Orme,Pie\nAnne,2,1', /pas comme des rangs/],
  ['Joueur,Choix\nAnne,"Orme, Pie"', /chaque choix dans sa colonne/],
  ['Joueur,Choix\nAnne,Orme\nBob,ORME', /« Orme » et « ORME » sont lus comme un seul/],
  ['Joueur,Choix\nAnne,Orme\nExporté hier', /Ligne 3.*un joueur sans aucun choix/],
  ['Joueur,Choix,Refus\nAnne,Orme,Pie', /Seuls les choix sont lus/],
])('what may be a misreading is said: %j', async (file, warning) => {
  expect((await read(file)).warnings).toMatch(warning);
});

test.each([
  ['Anne,Orme,Pie\nBob,Pie,Orme', /La ligne 1 contient des personnages/],
  ['Choix 1,Choix 2\nOrme,Pie', /Ligne 2.*il manque le nom du joueur/],
  ['Joueur,Choix\nAnne,Orme\nanne,Pie', /Ligne 3.*figure déjà à la ligne 2/],
  ['Joueur,Choix\n', /Aucun joueur/],
  ['Joueur,Choix\nAnne,', /ne nomme aucun personnage/],
])('%j is refused with its cause', async (file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});
