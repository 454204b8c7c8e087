import { buildCasting, refusalOf, withPlainSpaces } from '../../../../test/harness/casting.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

async function buildImport() {
  const game = await buildCasting(
    app,
    ['Anne', 'Éloi Riou', 'Yann', 'Yann Perrin'],
    ['Orme', 'Pie, la voleuse'],
  );
  await game.faction('Garde', ['Orme']);
  const argsOf = (lines) => ({
    eventId: game.eventId,
    file: { name: 'vœux.csv', base64: Buffer.from(lines.join('\n')).toString('base64') },
  });
  const PREVIEW = 'rows { line choices limits isChanged hadWishes } faults { text }';
  return {
    game,
    preview: async (lines) =>
      withPlainSpaces(await game.owner.call('wishesImportPreview', argsOf(lines), PREVIEW)),
    send: (lines) => game.owner.tryCall('importWishes', argsOf(lines)),
  };
}

test('a file gives wishes of every kind, and an empty cell erases nothing', async () => {
  const { game, preview, send } = await buildImport();
  await game.wish({ Anne: { themes: ['Deuil'] } });
  const lines = [
    'Horodateur;Joueur;Choix 2;Choix 1;Refus;Genres;Thèmes;Jouer avec;À éviter',
    '1;Anne Perrin;garde;ORME;Pie, la voleuse;F ou NB;;Éloi;Yann',
    '2;RIOU Eloi;;Pie, la voleuse;;tous;Sang, Noyade;;',
  ];
  const rows = [
    {
      ...{ line: 2, choices: ['Orme', 'Garde'], hadWishes: true },
      limits: [
        ...['Refus : Pie, la voleuse', 'Genres : féminin, non binaire', 'Thèmes refusés : Deuil'],
        ...['Jouer avec : Éloi', 'Éviter : Yann'],
      ],
    },
    { line: 3, choices: ['Pie, la voleuse'], limits: ['Thèmes refusés : Sang, Noyade'], hadWishes: false },
  ];
  expect(await preview(lines)).toMatchObject({ rows, faults: [] });
  expect((await send(lines)).data.importWishes).toBe(2);
  expect((await send(lines)).data.importWishes).toBe(0);
  expect((await game.solve()).cast).toMatchObject({ Anne: 'Orme', Éloi: 'Pie, la voleuse' });
});

test('each fault is named with its row, and nothing is imported', async () => {
  const { game, preview, send } = await buildImport();
  const lines = [
    'Joueur;Choix 1;Choix 2;Genres',
    'Anne Perrin;Orme;;',
    'Éloi Riou;Ormes;;dragon',
    'Anne Perrin;Orme;orme;',
    'Zoé Riou;Orme;;',
    'Yann Perrin;Orme;;',
    ';Garde;;',
  ];
  expect((await preview(lines)).faults.map(({ text }) => text)).toEqual([
    'Ligne 3, « Ormes » : aucun personnage ni aucune faction ne porte ce nom.',
    'Ligne 3, « dragon » : écrivez masculin, féminin, non binaire ou tous.',
    'Ligne 4, « orme » : ce personnage figure deux fois dans ses vœux.',
    'Ligne 4, « Anne Perrin » : cette personne figure déjà à la ligne 2.',
    'Ligne 5, « Zoé Riou » : aucun inscrit ne porte ce prénom et ce nom.',
    expect.stringMatching(/^Ligne 6, « Yann Perrin » : plusieurs inscrits/),
    'Ligne 7, « Garde » : il manque le nom du joueur.',
  ]);
  expect(await refusalOf(send(lines))).toMatch(/^VALIDATION Rien n’a été importé. Ligne 3, « Ormes »/);
  expect((await game.casting('players { wishes { version } }')).players[0].wishes.version).toBe(0);
});
