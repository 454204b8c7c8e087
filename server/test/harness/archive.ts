import sharp from 'sharp';
import { buildCastCharacter, buildEvent, buildQuestion, buildTier } from './builders.js';
import { uploadPicture } from './story.js';

export const PDF = Buffer.from('%PDF-1.4\n% Lettre du notaire\n%%EOF\n');

export async function put(app, user, path: string, body: Uint8Array) {
  const response = await fetch(app.url + path, { method: 'PUT', headers: await user.headers(), body });
  const { id, errors } = JSON.parse((await response.text()) || '{}');
  return { status: response.status, id, message: errors?.[0].message.replace(/\s/g, ' ') };
}

export async function download(app, user, path: string) {
  const response = await fetch(app.url + path, { headers: await user.headers() });
  return { status: response.status, bytes: Buffer.from(await response.arrayBuffer()) };
}

/** One of everything that an archive holds, and of what it must leave out. */
export async function buildWrittenGame(app) {
  const game = await buildEvent(app, {
    players: 1,
    title: 'Le Sel et l’Œil',
    priceCents: 12_00,
    tags: ['mer'],
  });
  const { owner, eventId, registrations } = game;
  const make = async (type, input) => (await owner.call(`create${type}`, { eventId, input }, 'id')).id;
  const upload = async (path, bytes) => (await put(app, owner, `/uploads/${path}`, bytes)).id;
  const image = await sharp({ create: { width: 8, height: 6, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();

  await upload(`events/${eventId}/cover`, image);
  const tierId = await buildTier(game, { name: 'PJ', priceCents: 40_00, quota: 8 });
  await buildTier(game, { name: 'PNJ', accessCode: 'LEFT-OUT-code' });
  const goneId = await buildTier(game, { name: 'LEFT-OUT tier' });
  await make('Option', { name: 'Repas', priceCents: 9_50, stock: 20 });
  const diet = { kind: 'SINGLE_CHOICE', label: 'Régime ?', choices: ['Libre', 'Autre'], tierIds: [tierId] };
  const conditionQuestionId = await buildQuestion(game, diet);
  await buildQuestion(game, { label: 'Lequel ?', conditionQuestionId, conditionValues: ['Autre'] });
  await buildQuestion(game, { label: 'Pour personne', tierIds: [goneId] });
  await owner.call('deleteTier', { id: goneId });
  await owner.call('createTeamColumn', { eventId, name: 'Caution', isRequirement: true });

  const portraitId = await upload(`events/${eventId}/picture?name=Maëlle.png`, image);
  const { id: a } = await buildCastCharacter(owner, eventId, registrations[0].id, {
    name: 'Maëlle',
    portraitId,
    writerId: owner.id,
    secrets: ['Elle doit 100 €.'],
  });
  const mapId = await upload(`events/${eventId}/picture?name=carte.png`, image);
  const background = `{Né|Née|Né·e} chez @[Maëlle](${a}), qu’{il|elle|iel@${a}} hait. ![Carte](picture:${mapId})`;
  const b = await make('Character', { name: 'Łukasz', gender: 'MALE', isPublic: true, background });
  const deleted = await make('Character', { name: 'LEFT-OUT character' });
  await upload(`characters/${b}/attachment?name=Lettre.pdf`, PDF);
  await upload(`characters/${deleted}/attachment?name=LEFT-OUT.pdf`, PDF);
  const factionId = await make('Faction', { name: 'Gabelle', members: [{ characterId: b, isSecret: true }] });
  await upload(`factions/${factionId}/attachment?name=Sceau.png`, image);
  await make('Relationship', { characterAId: a, characterBId: b, type: 'ENEMY', textA: 'Un traître.' });
  await make('Relationship', { characterAId: a, characterBId: deleted, textA: 'LEFT-OUT tie' });
  const parts = [
    { characterId: b, text: 'Fraude.' },
    { characterId: a, text: 'Enquête.' },
  ];
  await make('Intrigue', { title: 'Le faux sel', phases: ['Soupçon', 'Aveu'], parts });
  const placeId = await make('StoryEntry', { kind: 'PLACE', title: 'Le marais' });
  await make('GamePhase', {
    title: 'Marée',
    startTime: '21:30',
    durationMinutes: 45,
    placeId,
    characterIds: [a],
  });
  await owner.call('updateUniverse', { eventId, input: { context: 'Guérande, 1788.' } });
  await make('MessageTemplate', { title: 'Bienvenue', content: 'Prenez des bottes.' });
  await make('Reminder', { message: 'C’est demain.', daysBefore: 1, isAutomated: true });
  await owner.call('deleteCharacter', { id: deleted });
  return game;
}

/** To a written game: documents and a brief, and what must stay behind. */
export async function addDocuments(app, { owner, eventId, registrations }) {
  const make = async (type, input) => (await owner.call(`create${type}`, { eventId, input }, 'id')).id;
  const { tiers, characters, factions, storyEntries, phases } = await owner.event(
    eventId,
    'tiers { id } characters { id } factions { id } storyEntries { id } phases { id }',
  );
  const [a, b] = characters.map(({ id }) => id);
  const rulesId = await make('Document', { title: 'Consignes', audience: 'TIERS', tierIds: [tiers[1].id] });
  await put(app, owner, `/uploads/documents/${rulesId}/attachment?name=Consignes.pdf`, PDF);
  const readers = { factionIds: [factions[0].id], characterIds: [a] };
  await make('Document', { title: 'Pacte', text: 'Silence.', audience: 'CHARACTERS', ...readers });
  await make('Document', {
    title: 'Clé',
    kind: 'OBJECT',
    holderId: b,
    masterNotes: 'Elle ouvre le grenier.',
  });
  const clueId = await make('Document', {
    title: 'Aveu',
    kind: 'CLUE',
    text: `![Sceau](picture:${await uploadPicture(app, owner, eventId)})`,
    isHeldBack: true,
    placeId: storyEntries[0].id,
  });
  await owner.call('updateGamePhase', {
    id: phases[0].id,
    input: { brief: `Guettez @[Maëlle](${a}).`, excusedIds: [registrations[0].id] },
  });

  const tierId = await buildTier({ owner, eventId }, { name: 'LEFT-OUT readers' });
  const holderId = await make('Character', { name: 'LEFT-OUT holder' });
  await make('Document', { title: 'Orphelin', tierIds: [tierId], characterIds: [holderId], holderId });
  await owner.call('deleteTier', { id: tierId });
  await owner.call('deleteCharacter', { id: holderId });
  const deletedId = await make('Document', { title: 'LEFT-OUT document' });
  await put(app, owner, `/uploads/documents/${deletedId}/attachment?name=LEFT-OUT.pdf`, PDF);
  await owner.call('deleteDocument', { id: deletedId });
  await owner.call('revealDocument', { id: clueId, characterIds: [a] });
  await owner.call('addGameNote', { eventId, text: 'LEFT-OUT note' });
}
