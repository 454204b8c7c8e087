import { randomUUID } from 'node:crypto';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { buildCastCharacter, buildEvent, joinTeam, plain } from '../../../test/harness/builders.js';
import { bookmarksOfPdf, pagesOfPdf, textOfPdf } from '../../../test/harness/pdf.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();

const GLYPHS = 'Un cœur d’or : 12 € à Łukasz, né·e à Θεσσαλονίκη, « difficile » en fin d’été à Одесса.';
const LETTER = Buffer.from('%PDF-1.4\nUne lettre\n%%EOF');

async function download(client, path) {
  const response = await fetch(`${app.url}/downloads/${path}`, { headers: await client.headers() });
  const bytes = Buffer.from(await response.arrayBuffer());
  const refusal = response.ok ? undefined : plain(JSON.parse(bytes.toString()).errors[0].message);
  return { status: response.status, headers: response.headers, bytes, refusal };
}

const read = async (client, path) => textOfPdf((await download(client, path)).bytes);
const picturesIn = (bytes) => bytes.toString('latin1').split('/Subtype /Image').length - 1;

async function upload(client, path, name, body) {
  const address = `${app.url}/uploads/${path}?name=${encodeURIComponent(name)}`;
  return (await (await fetch(address, { method: 'PUT', headers: await client.headers(), body })).json()).id;
}

async function uploadPicture({ owner, eventId }) {
  const picture = sharp({ create: { width: 60, height: 80, channels: 3, background: 'navy' } });
  return upload(owner, `events/${eventId}/picture`, 'carte.png', await picture.png().toBuffer());
}

/** Two cast characters, tied in each way, with their sheets published. */
async function buildGame() {
  const game = await buildEvent(app, { players: 2 });
  const { owner, eventId, registrations } = game;
  const create = async (type, input) => (await owner.call(`create${type}`, { eventId, input }, 'id')).id;
  const { id: lukasz } = await buildCastCharacter(owner, eventId, registrations[0].id, {
    name: 'Łukasz Cœur-d’Or',
    gender: 'MALE',
    background: `${GLYPHS}\n\nVous êtes {arrivé|arrivée|arrivé·e} hier.`,
    secrets: ['Vous avez éteint le phare.'],
    costume: 'Un caban.',
    masterNotes: 'Il craque à minuit.',
  });
  const { id: irina } = await buildCastCharacter(owner, eventId, registrations[1].id, {
    name: 'Ирина',
    secrets: [`Vous avez volé @[Luc](${lukasz}).`],
  });
  const members = [{ characterId: lukasz }, { characterId: irina, isSecret: true }];
  const faction = await create('Faction', {
    name: 'Les Veilleurs',
    membersText: 'Le mot est varech.',
    members,
  });
  const pair = { characterAId: lukasz, characterBId: irina, type: 'ENEMY' };
  await create('Relationship', { ...pair, description: 'Elle le dupe.', textB: 'Vous le haïssez.' });
  await create('Intrigue', {
    title: 'Le naufrage',
    phases: ['La cloche sonne.'],
    resolution: 'Tout se sait à l’aube.',
    parts: [{ characterId: lukasz, text: 'Retrouvez le registre.' }],
  });
  const publish = async () => {
    await owner.call('publishSheets', { eventId });
    const { sheets } = await owner.registration(registrations[0].id, 'sheets { id }');
    return `sheets/${sheets[0].id}.pdf`;
  };
  const edit = (input, id = lukasz) => owner.call('updateCharacter', { id, input });
  const [sheet, preview] = [await publish(), `characters/${lukasz}.pdf`];
  return { ...game, lukasz, irina, faction, create, edit, publish, sheet, preview };
}

describe('a sheet', () => {
  test('holds what its player was given, letter for letter, and nothing else', async () => {
    const { players, sheet, edit } = await buildGame();
    await edit({ costume: 'Un brouillon.' });
    const { headers, bytes } = await download(players[0], sheet);
    expect([headers.get('content-type'), headers.get('cache-control')]).toEqual([
      'application/pdf',
      'private, no-store',
    ]);
    expect(await textOfPdf(bytes)).toBe(
      [
        'La Trêve Łukasz Cœur-d’Or',
        `Votre histoire ${GLYPHS} Vous êtes arrivé hier.`,
        'Vos factions Les Veilleurs Le mot est varech.',
        'Vos secrets Vous avez éteint le phare.',
        'Vos intrigues Retrouvez le registre.',
        'Votre costume Un caban.',
        'Fiche confidentielle, remise le mercredi 10 mars 2027 à 10 h 00.',
        'Łukasz Cœur-d’Or · La Trêve 1 / 1',
      ].join(' '),
    );
  });

  test('is its player’s only while they hold that version', async () => {
    const { owner, eventId, players, registrations, lukasz, sheet, edit, publish } = await buildGame();
    const statusOf = async (path) => (await download(players[0], path)).status;
    await edit({ costume: 'Un ciré.' });
    const second = await publish();
    expect([await statusOf(sheet), await statusOf(second)]).toEqual([404, 200]);

    await owner.call('withdrawSheets', { eventId, characterIds: [lukasz] });
    expect(await statusOf(second)).toBe(404);

    const third = await publish();
    expect(await statusOf(third)).toBe(200);
    await owner.call('assignCharacter', { characterId: lukasz, registrationId: registrations[1].id });
    expect(await statusOf(third)).toBe(404);
  });

  test('is previewed at either stage and in any gender', async () => {
    const { owner, preview } = await buildGame();
    expect(await read(owner, `${preview}?gender=FEMALE`)).toContain('Vous êtes arrivée hier.');
    const teaser = await read(owner, `${preview}?stage=TEASER`);
    expect(teaser).toMatch(/avant-goût.*Les Veilleurs.*Un caban/);
    expect(teaser).not.toMatch(/Łukasz, né|phare|varech|registre/);
    expect(await download(owner, `${preview}?stage=ALL`)).toMatchObject({
      status: 422,
      refusal: 'L’étape doit être TEASER ou FULL.',
    });
  });

  test('sets Markdown, keeps HTML as text, and boxes a letter that no font has', async () => {
    const { owner, preview, edit } = await buildGame();
    const background = [
      '## L’hiver',
      '**Gras**, *penché*, <b>brut</b>, 龍 et [le port](https://example.org/port).',
      '> Une citation',
      '- un\n- deux',
      '3. trois\n4. quatre',
      '![Ailleurs](https://example.org/image.png)',
    ].join('\n\n');
    await edit({ background });
    expect(await read(owner, preview)).toContain(
      'L’hiver Gras, penché, <b>brut</b>, □ et le port (https://example.org/port). Une citation • un • deux 3. trois 4. quatre [Ailleurs]',
    );
  });

  test('shows its portrait and pictures, but none of another event', async () => {
    const game = await buildGame();
    const foreign = await uploadPicture(await buildEvent(app));
    await game.edit({
      portraitId: await uploadPicture(game),
      background: `![Carte](picture:${await uploadPicture(game)}) ![Volée](picture:${foreign})`,
    });
    const { bytes } = await download(game.players[0], await game.publish());
    expect(picturesIn(bytes)).toBe(2);
    expect(await textOfPdf(bytes)).toContain('Votre histoire [Volée]');
  });

  test('loses no word over many pages, and never ends one on a heading', async () => {
    const { owner, preview, edit } = await buildGame();
    const acts = Array.from({ length: 60 }, (_, rank) => [
      `Acte ${rank}`,
      `${GLYPHS} `.repeat(1 + (rank % 7)).trim(),
    ]);
    await edit({ background: acts.map(([title, text]) => `## ${title}\n\n${text}`).join('\n\n') });
    const pages = await pagesOfPdf((await download(owner, preview)).bytes);
    const bodies = pages.map((page, index) => {
      const foot = ` Łukasz Cœur-d’Or · La Trêve ${index + 1} / ${pages.length}`;
      expect(page.slice(-foot.length)).toBe(foot);
      return page.slice(0, -foot.length);
    });
    expect(pages.length).toBeGreaterThan(5);
    expect(bodies.filter((body) => /Acte \d+$/.test(body))).toEqual([]);
    expect(bodies.join(' ')).toContain(acts.flat().join(' '));
  });

  test('takes a harmless file name from any character’s name', async () => {
    const { owner, preview, edit } = await buildGame();
    await edit({ name: '../Łu"kasz"; a\\b' });
    expect((await download(owner, preview)).headers.get('content-disposition')).toMatch(
      /^attachment; filename="[^"]+"; filename\*=UTF-8''%C5%81u%20kasz%20%3B%20a%20b\.pdf$/,
    );
  });
});

describe('all the sheets', () => {
  test('come as one PDF, each on its own leaf and in the gender played', async () => {
    const { owner, eventId, registrations, lukasz } = await buildGame();
    const casting = { characterId: lukasz, registrationId: registrations[0].id, gender: 'NONBINARY' };
    await owner.call('assignCharacter', casting);
    const { bytes } = await download(owner, `events/${eventId}/sheets.pdf`);
    const pages = await pagesOfPdf(bytes);
    expect(pages).toEqual([
      expect.stringMatching(/^La Trêve Łukasz.*arrivé·e hier/),
      'Page laissée blanche pour l’impression recto verso.',
      expect.stringMatching(/^La Trêve Ирина.*Vous avez volé Łukasz Cœur-d’Or\./),
    ]);
    expect(pages.join()).not.toMatch(/minuit|dupe|naufrage|cloche|aube/);
    expect(await bookmarksOfPdf(bytes)).toEqual(['Łukasz Cœur-d’Or', 'Ирина']);
  });

  test('come as a ZIP, with their attachments and distinct names', async () => {
    const { owner, eventId, lukasz, faction, create } = await buildGame();
    for (const name of ['../ИРИНА', 'con']) await create('Character', { name });
    await upload(owner, `characters/${lukasz}/attachment`, 'lettre.pdf', LETTER);
    await upload(owner, `factions/${faction}/attachment`, 'Lettre.pdf', LETTER);
    const files = unzipSync((await download(owner, `events/${eventId}/sheets.zip`)).bytes);
    expect(Object.keys(files)).toEqual([
      'Łukasz Cœur-d’Or.pdf',
      'Łukasz Cœur-d’Or - lettre.pdf',
      'Łukasz Cœur-d’Or - Lettre (2).pdf',
      'Ирина.pdf',
      'Ирина - Lettre.pdf',
      'ИРИНА (2).pdf',
      '_con.pdf',
    ]);
    expect(LETTER.equals(files['Ирина - Lettre.pdf'])).toBe(true);
    const text = await textOfPdf(files['Ирина.pdf']);
    expect(text).toMatch(/Vous le haïssez.*Vos documents.*• Lettre\.pdf/);
    expect(text).not.toContain('phare');
  });

  test('leave out one with a broken mark, and say so first', async () => {
    const { owner, eventId, preview, edit } = await buildGame();
    await edit({ costume: 'Soyez {prêt|prête}.' });
    const cause = 'L’accord « {prêt|prête} » est incomplet (Costume)';
    expect(await download(owner, preview)).toMatchObject({
      status: 422,
      refusal: expect.stringContaining(cause),
    });
    const all = await read(owner, `events/${eventId}/sheets.pdf`);
    expect(all).toContain(`Łukasz Cœur-d’Or ${cause}`);
    expect(all).toMatch(/^La Trêve Fiches à corriger.*Vous le haïssez/);
    expect(all).not.toContain('phare');
    const zip = await download(owner, `events/${eventId}/sheets.zip`);
    expect(Object.keys(unzipSync(zip.bytes))).toEqual(['Fiches à corriger.pdf', 'Ирина.pdf']);
    expect(await read(owner, `events/${eventId}/book.pdf`)).toContain(cause);
  });
});

test('the book holds the whole story, on the pages that its contents give', async () => {
  const game = await buildGame();
  const { owner, eventId, lukasz, create } = game;
  await owner.call('updateUniverse', { eventId, input: { context: 'Une île, en 1924.' } });
  const placeId = await create('StoryEntry', { kind: 'PLACE', title: 'La cale', significance: 'On y ment.' });
  for (const kind of ['KEY_EVENT', 'TWIST', 'EQUIPMENT', 'REQUIREMENT'])
    await create('StoryEntry', { kind, title: `Un ${kind}` });
  const phase = { title: 'Le bal', day: 2, startTime: '09:30', durationMinutes: 90 };
  await create('GamePhase', { ...phase, placeId, characterIds: [lukasz] });

  const master = await joinTeam(app, game, { role: 'GAME_MASTER' });
  const [, contents, ...pages] = await pagesOfPdf(
    (await download(master, `events/${eventId}/book.pdf`)).bytes,
  );
  const chapters = Object.entries({
    Univers: /Une île, en 1924/,
    Distribution: /Łukasz Cœur-d’Or PJ principal, masculin Maud Perrin/,
    Personnages: /Notes du MJ Il craque à minuit.*arrivé hier.*Vous avez volé Łukasz/,
    Factions: /Ирина \(en secret\).*varech/,
    Relations: /Hostilité Elle le dupe.*Sa fiche n’en dit rien.*Vous le haïssez/,
    Intrigues: /Le naufrage.*La cloche sonne.*Retrouvez le registre.*Tout se sait/,
    Scénario: /Un KEY_EVENT.*Un TWIST/,
    Organisation: /La cale.*On y ment.*Un EQUIPMENT.*Un REQUIREMENT/,
    Timeline: /vendredi 30 avril 9 h 30 – Le bal Jeu · 1 h 30 · La cale Personnages : Łukasz/,
  });
  for (const [title, content] of chapters) {
    const page = pages[Number(new RegExp(`${title} (\\d+)`).exec(contents)[1]) - 3];
    expect(page).toMatch(new RegExp(`^${title} .*${content.source}`));
  }
});

test('each download is for the story’s readers, and a sheet for its player too', async () => {
  const game = await buildGame();
  const { owner, eventId, players, sheet, preview } = game;
  const paths = [
    sheet,
    preview,
    ...['sheets.pdf', 'sheets.zip', 'book.pdf'].map((file) => `events/${eventId}/${file}`),
  ];
  const all = (status) => paths.map(() => status);
  const viewers = {
    owner: [owner, all(200)],
    'game master': [await joinTeam(app, game, { role: 'GAME_MASTER' }), all(200)],
    admin: [await app.user({ role: 'ADMIN' }), all(200)],
    'its player': [players[0], [200, 404, 404, 404, 404]],
    'another player': [players[1], all(404)],
    'organiser without the story': [
      await joinTeam(app, game, { role: 'ORGANIZER', areas: ['MONEY'] }),
      all(404),
    ],
    'organiser of another event': [(await buildEvent(app)).owner, all(404)],
    guest: [app.guest, all(401)],
  };
  for (const [name, [viewer, expected]] of Object.entries(viewers)) {
    const statuses = [];
    for (const path of paths) statuses.push((await download(viewer, path)).status);
    expect([name, statuses]).toEqual([name, expected]);
  }
  for (const path of paths) {
    const hidden = await download(players[1], path);
    for (const id of [randomUUID(), 'rien'])
      expect((await download(owner, path.replace(/[\da-f-]{36}/, id))).bytes).toEqual(hidden.bytes);
  }
});

test.each([12, 60])('a list nested %i deep loses none of the text', async (depth) => {
  const { owner, eventId } = await buildEvent(app);
  const list = Array.from({ length: depth }, (_, level) => `${'  '.repeat(level)}- Niveau${level}`).join(
    '\n',
  );
  const input = { name: 'Orme', background: `${list}\n\nLe dernier mot.` };
  const { id } = await owner.call('createCharacter', { eventId, input }, 'id');
  expect(await read(owner, `characters/${id}.pdf`)).toContain(`Niveau${depth - 1} Le dernier mot.`);
});

test('an empty story is refused, with what to do', async () => {
  const { owner, eventId } = await buildEvent(app);
  for (const file of ['sheets.pdf', 'sheets.zip', 'book.pdf'])
    expect((await download(owner, `events/${eventId}/${file}`)).refusal).toMatch(/à imprimer : .* d’abord/);
});

test('one person cannot keep the server printing', async () => {
  const { owner, eventId } = await buildEvent(app);
  const attempt = () => download(owner, `events/${eventId}/book.pdf`);
  for (let count = 0; count < 60; count++) expect((await attempt()).refusal).toContain('rien à imprimer');
  expect((await attempt()).refusal).toContain('Trop de tentatives');
});
