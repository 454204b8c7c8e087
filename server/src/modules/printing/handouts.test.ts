import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { buildCastCharacter, buildEvent, buildTier, joinTeam } from '../../../test/harness/builders.js';
import { pagesOfPdf, textOfPdf } from '../../../test/harness/pdf.js';
import { getAs, upload } from '../../../test/harness/story.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();

const LETTER = Buffer.from('%PDF-1.4\nUne lettre\n%%EOF');
const download = (client, path) => getAs(app, client, `/downloads/${path}`);
const read = async (client, path) => textOfPdf((await download(client, path)).bytes);

async function attach(client, documentId, name, body) {
  const address = `${app.url}/uploads/documents/${documentId}/attachment?name=${name}`;
  expect((await fetch(address, { method: 'PUT', headers: await client.headers(), body })).ok).toBe(true);
}

/** The first player is Orme. The two others share the guards, and the second is also the ghost. */
async function buildGame() {
  const game = await buildEvent(app, { players: 3 });
  const { owner, eventId, registrations } = game;
  const create = async (type, input) => (await owner.call(`create${type}`, { eventId, input }, 'id')).id;
  const cast = async (rank, input) =>
    (await buildCastCharacter(owner, eventId, registrations[rank].id, input)).id;
  const orme = await cast(0, { name: 'Orme', gender: 'FEMALE' });
  const guards = await cast(1, { name: 'Les gardes', kind: 'NON_PLAYER' });
  const ghost = await cast(1, { name: 'Le spectre', kind: 'NON_PLAYER' });
  // Namesakes are printed in the order in which they were cast.
  app.advance({ seconds: 1 });
  await owner.call('assignCharacter', {
    characterId: guards,
    registrationId: registrations[2].id,
    keepOthers: true,
  });
  const hold = await create('StoryEntry', { kind: 'PLACE', title: 'La cale' });
  const tower = await create('StoryEntry', { kind: 'PLACE', title: 'La tour' });
  const forOrme = { audience: 'CHARACTERS', characterIds: [orme] };
  const write = (title, input) => create('Document', { title, ...input });
  const documents = {
    rules: await write('Les règles', { audience: 'PARTICIPANTS', text: 'Pas de course.' }),
    letter: await write('La lettre', { ...forOrme, text: 'Soyez {prêt|prête|prêt·e}.' }),
    key: await write('La clé', {
      kind: 'OBJECT',
      holderId: guards,
      text: 'Rouillée.',
      masterNotes: 'Fausse.',
    }),
    trace: await write('La trace', { kind: 'CLUE', placeId: hold, masterNotes: 'Sous le banc.' }),
    will: await write('Le testament', {
      ...forOrme,
      isHeldBack: true,
      text: 'Tout au chat.',
      masterNotes: 'À minuit.',
    }),
  };
  await attach(owner, documents.letter, 'sceau.pdf', LETTER);
  await attach(owner, documents.rules, 'plan.pdf', LETTER);
  const round = { title: 'La ronde', startTime: '21:00', durationMinutes: 60, description: 'Un piège.' };
  await create('GamePhase', { ...round, placeId: hold, characterIds: [guards], brief: 'Marchez au pas.' });
  const haunting = { title: 'Le cri', startTime: '21:30', durationMinutes: 10, brief: 'Hurlez.' };
  await create('GamePhase', { ...haunting, placeId: tower, characterIds: [ghost] });
  await owner.call('publishSheets', { eventId });
  const ofEvent = (file) => `events/${eventId}/${file}`;
  const programme = (rank) => `registrations/${registrations[rank].id}/programme.pdf`;
  return { ...game, orme, guards, ghost, documents, write, ofEvent, programme };
}

describe('a game that is ready to run', () => {
  let game;
  beforeAll(async () => {
    game = await buildGame();
  });

  test('has cards that say nothing of holders or notes, one for each player of a shared role', async () => {
    expect(await read(game.owner, game.ofEvent('cards.pdf'))).toMatch(
      /^Objet La clé Rouillée\. 1 Objet La clé Rouillée\. 1 Indice La trace 2 À imprimer/,
    );
  });

  test('has a checklist for each envelope, each place and the game master', async () => {
    const guard =
      'Les gardes Maud Perrin Sa fiche de personnage Fiche Le document commun Commun La clé Carte 1 Fausse.';
    const text = await read(game.owner, game.ofEvent('envelopes.pdf'));
    expect(text.replace(/Pour l’équipe seulement.*? \/ \d /, '')).toContain(
      [
        'Documents communs Les règles Document plan.pdf Pièce jointe Dans chaque enveloppe',
        'Orme Maud Perrin Sa fiche de personnage Fiche Le document commun Commun La lettre Document sceau.pdf Pièce jointe',
        ...[guard, guard, 'Le spectre Maud Perrin Sa fiche de personnage Fiche Le document commun Commun'],
        'Dans chaque lieu La cale La trace Carte 2 Sous le banc.',
        'Ce que garde le MJ En réserve Le testament, pour Orme Document À minuit.',
      ].join(' '),
    );
  });

  test('has a programme for each PNJ, with their own briefs and clashes', async () => {
    const { owner, players, programme, ofEvent } = game;
    expect(await read(players[1], programme(1))).toMatch(
      /21 h 00 1 h La ronde La cale · Rôle : Les gardes Attention.*Marchez au pas\. 21 h 30 10 min Le cri La tour · Rôle : Le spectre Attention.*Hurlez/,
    );
    expect(await read(players[2], programme(2))).not.toMatch(/Attention|Hurlez|piège/);
    expect(await pagesOfPdf((await download(owner, ofEvent('programmes.pdf'))).bytes)).toEqual([
      expect.stringContaining('Hurlez'),
      expect.stringContaining('Page laissée blanche'),
      expect.stringContaining('Marchez au pas'),
    ]);
  });

  test('has its documents in the book and in the ZIP, where a common one comes once', async () => {
    const { owner, ofEvent } = game;
    expect(await read(owner, ofEvent('book.pdf'))).toMatch(
      /Interprètes : Maud Perrin, Maud Perrin.*En réserve · Pour : Orme Tout au chat.*Carte 1 · Au départ : Les gardes.*Brief des PNJ Marchez/,
    );
    expect(Object.keys(unzipSync((await download(owner, ofEvent('sheets.zip'))).bytes))).toEqual([
      ...['Orme.pdf', 'Orme - sceau.pdf', 'Les gardes.pdf', 'Le spectre.pdf'],
      ...['Document commun - Les règles.pdf', 'Document commun - Les règles - plan.pdf'],
    ]);
  });

  test('gives each download to its readers, and the same refusal as for nothing to anyone else', async () => {
    const { players, documents, programme, ofEvent } = game;
    const paths = [
      ...[documents.rules, documents.letter, documents.will].map((id) => `documents/${id}.pdf`),
      programme(1),
      ...['cards.pdf', 'envelopes.pdf', 'programmes.pdf'].map(ofEvent),
    ];
    const treasurer = await joinTeam(app, game, { role: 'ORGANIZER', areas: ['MONEY'] });
    for (const [viewer, allowed] of [
      [await joinTeam(app, game, { role: 'GAME_MASTER' }), paths],
      [players[0], paths.slice(0, 2)],
      [players[1], [paths[0], paths[3]]],
      [treasurer, []],
    ]) {
      for (const path of paths) {
        const { status, bytes } = await download(viewer, path);
        expect([path, status]).toEqual([path, allowed.includes(path) ? 200 : 404]);
        if (status === 404)
          expect(bytes).toEqual((await download(viewer, path.replace(/[\da-f-]{36}/, 'rien'))).bytes);
      }
    }
  });
});

test('a PDF follows at once what its reader is given and what is taken away', async () => {
  const { owner, eventId, players, registrations, orme, ghost, documents, programme } = await buildGame();
  const { sheets } = await owner.registration(registrations[0].id, 'sheets { id }');
  const sheet = () => read(players[0], `sheets/${sheets[0].id}.pdf`);
  expect(await sheet()).toContain(
    'Vos documents La lettre Document Soyez prête. Pièce jointe : sceau.pdf Documents communs, à lire à part • Les règles Fiche',
  );
  expect(await read(owner, `characters/${orme}.pdf?gender=MALE`)).toContain('Soyez prêt.');
  expect(await read(owner, `characters/${orme}.pdf?stage=TEASER`)).not.toContain('La lettre');

  await owner.call('revealDocument', { id: documents.will, characterIds: [orme] });
  await owner.call('updateDocument', { id: documents.letter, input: { characterIds: [] } });
  await owner.call('deleteDocument', { id: documents.rules });
  expect(await sheet()).toContain('Vos documents Le testament Document Tout au chat. Fiche');
  for (const id of [documents.letter, documents.rules])
    expect((await download(players[0], `documents/${id}.pdf`)).status).toBe(404);

  await owner.call('withdrawSheets', { eventId, characterIds: [ghost] });
  expect(await read(players[1], programme(1))).not.toMatch(/spectre|Hurlez|Attention/);
  expect(await read(owner, programme(1))).toContain('Hurlez');
});

test('a tier’s document is kept from a player of the same role who is of another tier', async () => {
  const game = await buildGame();
  const { owner, registrations, guards, write, ofEvent } = game;
  const tierId = await buildTier(game, { name: 'Renfort' });
  await owner.call('changeTier', { registrationId: registrations[1].id, tierId });
  await write('Les consignes', { audience: 'TIERS', tierIds: [tierId] });
  for (const [registrationId, isListed] of [
    [registrations[1].id, true],
    [registrations[2].id, false],
    [undefined, false],
  ]) {
    const { handouts } = await owner.call(
      'sheetPreview',
      { characterId: guards, registrationId },
      'handouts { title }',
    );
    const pdf = await read(owner, `characters/${guards}.pdf?registrationId=${registrationId ?? ''}`);
    expect([handouts.some(({ title }) => title === 'Les consignes'), pdf.includes('Les consignes')]).toEqual([
      isListed,
      isListed,
    ]);
  }
  expect(Object.keys(unzipSync((await download(owner, ofEvent('sheets.zip'))).bytes))).toContain(
    'Réservé à certains tarifs - Les consignes.pdf',
  );
});

test('a text that points at the image of a held-back document does not print it', async () => {
  const { owner, eventId, players } = await buildEvent(app, { players: 1 });
  const write = async (input) => (await owner.call('createDocument', { eventId, input }, 'id')).id;
  const heldId = await write({ title: 'La photo', isHeldBack: true });
  const photo = await sharp({ create: { width: 60, height: 40, channels: 3, background: 'navy' } })
    .png()
    .toBuffer();
  const file = await upload(app, owner, `documents/${heldId}/attachment`, 'photo.png', photo);
  const id = await write({ title: 'Livret', audience: 'PARTICIPANTS', text: `![Vue](picture:${file.id})` });
  const { bytes } = await download(players[0], `documents/${id}.pdf`);
  expect([await textOfPdf(bytes), bytes.includes('/Subtype /Image')]).toEqual([
    expect.stringContaining('[Vue]'),
    false,
  ]);
  expect((await download(owner, `documents/${heldId}.pdf`)).bytes.includes('/Subtype /Image')).toBe(true);
});

test('a card grows with its picture or its text, and loses no word past a page', async () => {
  const { owner, eventId } = await buildEvent(app);
  for (const file of ['cards.pdf', 'envelopes.pdf', 'programmes.pdf'])
    expect((await download(owner, `events/${eventId}/${file}`)).bytes.toString()).toMatch(
      /à imprimer.*d’abord/,
    );
  const write = (input) => owner.call('createDocument', { eventId, input: { kind: 'CLUE', ...input } }, 'id');
  const lines = Array.from({ length: 40 }, (_, rank) => `Ligne ${rank}.`);
  await write({ title: 'Le journal', text: lines.join('\n\n') });
  const photo = sharp({ create: { width: 600, height: 400, channels: 3, background: 'navy' } });
  await attach(owner, (await write({ title: 'La photo' })).id, 'photo.png', await photo.png().toBuffer());
  const { bytes } = await download(owner, `events/${eventId}/cards.pdf`);
  const text = await textOfPdf(bytes);
  expect(text.match(/Ligne \d+\./g)).toEqual(lines);
  expect(text).toMatch(/1 \(1\/2\).*1 \(2\/2\).*La photo 2/);
  expect(bytes.includes('/Subtype /Image')).toBe(true);
});
