import { plain } from '../../../../test/harness/builders.js';
import { buildGame, mention } from '../../../../test/harness/story.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

/** Two characters with nothing to find. */
async function buildSoundGame() {
  const game = await buildGame(
    app,
    { name: 'Orme', secrets: ['Oui. Tu as {trahi|trahie|trahi·e} le **vieux** duc.'] },
    { name: 'Pie', isPublic: true },
  );
  const { owner, eventId, ids, add, publish } = game;
  await add('Intrigue', {
    title: 'Dette',
    parts: ids.map((characterId) => ({ characterId, text: 'Tu dois' })),
  });
  await add('Relationship', { characterAId: ids[0], characterBId: ids[1], textA: 'Sœur', textB: 'Frère' });
  await publish();
  const all = () =>
    owner.call('storyFindings', { eventId }, 'key kind message path isDismissed isKindDismissed');
  const messages = async (kind) =>
    (await all()).filter((found) => found.kind === kind).map(({ message }) => plain(message));
  return { ...game, all, messages };
}

test('a document may share a secret, unless anyone reads it, and one that reaches nobody is flagged', async () => {
  const { owner, ids, add, all, messages } = await buildSoundGame();
  const text = 'Tu as trahi le vieux duc.';
  const factionId = await add('Faction', { name: 'Guet', members: [{ characterId: ids[1] }] });
  await add('Document', { title: 'Pacte', text, audience: 'CHARACTERS', factionIds: [factionId] });
  await add('Document', { title: 'Livret', text, audience: 'PARTICIPANTS' });
  await add('Document', { title: 'Clé', placeId: await add('StoryEntry', { kind: 'PLACE', title: 'Cave' }) });
  const id = await add('Document', { title: 'Aveu', text, audience: 'EVERYONE', isHeldBack: true });
  expect((await all()).map(({ kind }) => kind)).toEqual(['UNPUBLISHED_CHANGES']);

  await owner.call('updateDocument', { id, input: { isHeldBack: false } });
  expect(await messages('REPEATED_SECRET')).toEqual([expect.stringMatching(/« Aveu ».*un texte public/)]);
  await owner.call('deleteFaction', { id: factionId });
  await add('Document', { title: 'Plan', audience: 'TIERS' });
  await add('Document', { title: 'Lettre', characterIds: ids });
  expect(await messages('NO_READER')).toEqual(
    ['Pacte', 'Plan', 'Lettre'].map((title) => `Personne ne lit le document « ${title} ».`),
  );
});

test('a repair is offered for a sheet’s text, and not for a document, the cast or what is ignored', async () => {
  const { owner, eventId, ids, add, edit } = await buildSoundGame();
  await edit(ids[1], { costume: 'Une cape noire.' });
  await add('Document', { title: 'Aveu', text: 'Tu es {lié|liée' });
  await add('Character', { name: 'Loup', background: 'Tu es {né|née' });
  await owner.call('dismissFinding', { eventId, key: 'NO_INTRIGUE' }, 'key');
  const findings = await owner.call('storyFindings', { eventId }, 'kind isRepairable');
  expect(findings.map(({ kind, isRepairable }) => [kind, isRepairable])).toEqual([
    ['BROKEN_MARK', true],
    ['BROKEN_MARK', false],
    ['NO_READER', false],
    ['NO_INTRIGUE', false],
    ['NO_RELATIONSHIP', true],
    ['UNPUBLISHED_CHANGES', false],
    ['UNCAST', false],
  ]);
});

test('each fault is found, with the address of its fix', async () => {
  const { owner, eventId, ids, add, edit, all } = await buildSoundGame();
  expect(await all()).toEqual([]);
  const [gone, alone] = [await add('Character', { name: 'Parti' }), await add('Character', { name: 'Seul' })];
  await owner.call('deleteCharacter', { id: gone });
  await edit(ids[1], { description: `Amie de ${mention(ids[0])}`, masterNotes: `${mention(gone)} {a|b}` });
  const tie = await add('Relationship', { characterAId: ids[0], characterBId: ids[1], textB: 'Je sais' });
  await add('Relationship', {
    characterAId: ids[0],
    characterBId: ids[1],
    textB: 'Je cache',
    isSecret: true,
  });
  const intrigue = await add('Intrigue', { title: 'Vol', characterIds: [ids[0]] });
  expect(
    (await all()).map(({ kind, path, message }) => [
      kind,
      path.replace(`/events/${eventId}/`, ''),
      plain(message),
    ]),
  ).toEqual([
    [
      'BROKEN_MARK',
      `characters/${ids[1]}?field=masterNotes`,
      'L’accord « {a|b} » est incomplet dans « Pie » (Notes MJ).',
    ],
    [
      'DELETED_MENTION',
      `characters/${ids[1]}?field=masterNotes`,
      'Un personnage supprimé, « Parti », est mentionné dans « Pie » (Notes MJ).',
    ],
    [
      'HIDDEN_MENTION',
      `characters/${ids[1]}?field=description`,
      expect.stringContaining('« Orme » n’est pas public'),
    ],
    [
      'ONE_SIDED_RELATIONSHIP',
      `characters?tab=relationships&edit=${tie}`,
      expect.stringContaining('« Orme » ne lit rien'),
    ],
    [
      'EMPTY_INTRIGUE_TEXT',
      `intrigues/${intrigue}?field=parts.${ids[0]}`,
      '« Orme » n’a pas de texte dans l’intrigue « Vol ».',
    ],
    ['NO_INTRIGUE', 'characters?tab=grid&q=Seul', '« Seul » ne figure dans aucune intrigue.'],
    ['NO_RELATIONSHIP', `characters?tab=relationships&new=${alone}`, '« Seul » n’a aucune relation.'],
    ['UNPUBLISHED_CHANGES', 'characters?tab=sheets', 'La fiche « Pie » a changé depuis sa publication.'],
    ['UNCAST', `characters/${alone}`, 'Personne ne joue « Seul ».'],
  ]);
});

test('a secret’s sentence is found in a public text or another’s sheet, and not in its own or the team’s', async () => {
  const { owner, eventId, ids, add, edit, messages } = await buildSoundGame();
  const copy = 'Oui. On murmure que TU AS TRAHIE le vieux duc, hier.';
  await edit(ids[0], { background: copy });
  await edit(ids[1], { masterNotes: copy, costume: 'Tu as trahi le vieux ducat.' });
  await add('Intrigue', { title: 'Vol', resolution: copy, parts: [{ characterId: ids[0], text: copy }] });
  expect(await messages('REPEATED_SECRET')).toEqual([]);
  await edit(ids[0], { description: copy });
  await add('Faction', {
    name: 'Guet',
    membersText: copy,
    members: ids.map((characterId) => ({ characterId })),
  });
  await owner.call('updateEvent', { id: eventId, input: { description: copy } });
  expect(await messages('REPEATED_SECRET')).toEqual(
    [
      '« La Trêve » (Description de l’événement), un texte public',
      '« Orme » (Description), un texte public',
      '« Guet » (Texte réservé aux membres), que lit un autre joueur',
    ].map((place) => `Un secret de « Orme » se retrouve dans ${place} : « Tu as trahie le vieux duc. »`),
  );
});

test('a finding or a whole kind is dismissed and brought back, and a new change shows again', async () => {
  const { owner, eventId, ids, add, edit, all } = await buildSoundGame();
  const dismiss = (key, isDismissed = true) =>
    owner.tryCall('dismissFinding', { eventId, key, isDismissed }, 'key');
  const shown = async (kind) => (await all()).filter((found) => found.kind === kind && !found.isDismissed);
  for (const name of ['Un', 'Deux']) await add('Character', { name });
  await dismiss((await shown('UNCAST'))[0].key);
  await dismiss('UNCAST');
  await add('Character', { name: 'Trois' });
  expect([(await shown('UNCAST')).length, (await shown('NO_INTRIGUE')).length]).toEqual([0, 3]);
  await dismiss('UNCAST', false);
  expect([(await shown('UNCAST')).length, (await dismiss('autre')).code]).toEqual([2, 'NOT_FOUND']);

  await edit(ids[0], { costume: 'Cape' });
  await dismiss((await shown('UNPUBLISHED_CHANGES'))[0].key);
  expect(await shown('UNPUBLISHED_CHANGES')).toEqual([]);
  await edit(ids[0], { costume: 'Manteau' });
  expect(await shown('UNPUBLISHED_CHANGES')).toHaveLength(1);
});
