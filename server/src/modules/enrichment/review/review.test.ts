import fc from 'fast-check';
import { assistantOf, fieldOf, ITEM, itemsOf } from '../../../../test/harness/assistant.js';
import { buildEvent, joinTeam, plain } from '../../../../test/harness/builders.js';
import { mention } from '../../../../test/harness/story.js';
import { useApp } from '../../../../test/harness/test-app.js';
import { TASK_LABELS } from '../plan/task.js';

const app = useApp();

beforeAll(() => app.sql('UPDATE ai_settings SET requests_per_minute = 100'));

async function setUp(input = {}) {
  const game = await buildEvent(app, { maxParticipants: 5, theme: 'Western', ...input });
  const { owner, eventId } = game;
  return {
    ...game,
    ...assistantOf(app, game),
    add: async (type, fields) => (await owner.call(`create${type}`, { eventId, input: fields }, 'id')).id,
    edit: ({ id }, fields, more = {}) =>
      owner.tryCall(
        'editProposalItem',
        {
          id,
          input: {
            ...more,
            fields: Object.entries(fields).map(([name, value]) => ({ name, value: [value].flat() })),
          },
        },
        ITEM,
      ),
    figures: async () =>
      (
        await owner.event(
          eventId,
          'ultimateAIContent { isEnriched generatedCharacterCount completeness { overall } openProposals { id } }',
        )
      ).ultimateAIContent,
  };
}

test('nothing changes before acceptance, which completes an empty event, and undoing leaves it as it was', async () => {
  const { ask, tryAsk, accept, undo, story, figures, faults, owner, eventId } = await setUp();
  const empty = await story();
  const { id, status, engine, warnings, pendingCount } = await ask('ENRICH');
  expect([status, engine.label, warnings]).toEqual(['READY', 'Générateur intégré (sans IA)', []]);
  expect(await story()).toEqual(empty);
  expect(await figures()).toMatchObject({ isEnriched: false, openProposals: [{ id }] });

  expect((await accept(id)).changedIds).toHaveLength(pendingCount);
  const written = await story();
  expect(await figures()).toEqual({
    isEnriched: true,
    generatedCharacterCount: 5,
    completeness: { overall: 100 },
    openProposals: [],
  });
  expect(await faults()).toEqual([]);
  expect(JSON.stringify(written)).not.toMatch(/"(isGenerated|isAutomated)":true/);
  expect((await tryAsk('ENRICH')).code).toBe('ALREADY_ENRICHED');
  expect((await accept(id)).changedIds).toEqual([]);

  await undo(id);
  expect(await story()).toEqual(empty);
  expect(await owner.call('storyTrash', { eventId }, 'id')).toEqual([]);
  await accept(id);
  expect(await story()).toEqual(written);
  const { items } = await owner.call('eventHistory', { eventId }, 'items { summary }');
  expect(items.map(({ summary }) => plain(summary))).toContain(
    `a accepté ${pendingCount} éléments proposés par Ultimate AI`,
  );
});

test('any order of partial acceptances and undos leaves no dangling reference, and ends the same', async () => {
  const { ask, accept, undo, story, faults } = await setUp({ maxParticipants: 4 });
  const { id, items } = await ask('ENRICH', { seed: 7 });
  const inAnyOrder = (_key, value) =>
    Array.isArray(value) ? value.map((one) => JSON.stringify(one, inAnyOrder)).sort() : value;
  const sorted = async () => JSON.stringify(await story(), inAnyOrder);
  await accept(id);
  const whole = await sorted();
  const move = fc.tuple(fc.boolean(), fc.shuffledSubarray(items, { minLength: 10 }));
  const property = fc.asyncProperty(fc.array(move, { minLength: 3, maxLength: 3 }), async (moves) => {
    await undo(id);
    for (const [isAccepting, chosen] of moves) {
      await (isAccepting ? accept : undo)(id, chosen);
      expect((await faults()).filter(({ kind }) => !kind.startsWith('NO_'))).toEqual([]);
    }
    await accept(id);
    expect(await sorted()).toEqual(whole);
  });
  await fc.assert(property, { seed: 1226, numRuns: 4 });
});

test('rejecting a character takes what needs them, and leaves their name as plain text', async () => {
  const { ask, accept, reject, undo, read, story, faults } = await setUp();
  const proposal = await ask('ENRICH', { seed: 3 });
  const [character] = itemsOf(proposal, 'CHARACTER');
  const needing = proposal.items.filter(({ requiredIds }) => requiredIds.includes(character.id));
  expect(await accept(proposal.id, needing)).toEqual({ changedIds: [], skippedCount: needing.length });

  const { changedIds } = await reject(proposal.id, [character]);
  expect(changedIds.sort()).toEqual([character, ...needing].map(({ id }) => id).sort());
  await accept(proposal.id);
  const text = JSON.stringify(await story());
  expect([text.includes(character.title), text.includes(`@[${character.title}]`)]).toEqual([true, false]);
  expect((await faults()).filter(({ kind }) => kind === 'DELETED_MENTION')).toEqual([]);
  await undo(proposal.id, [character]);
  expect((await read(proposal.id)).pendingCount).toBe(1);
});

test('an edit made meanwhile is replaced only by someone who has seen it, and never by an undo', async () => {
  const { owner, eventId, ask, accept, undo, read, story, edit } = await setUp();
  const write = (context) => owner.call('updateUniverse', { eventId, input: { context } });
  const { id } = await ask('UNIVERSE');
  await write('Mon contexte');
  expect(await accept(id)).toMatchObject({ skippedCount: 1 });
  expect((await story()).universe).toMatchObject({ context: 'Mon contexte', atmosphere: expect.any(String) });

  const item = (await read(id)).items[0];
  expect([item.obstacle, fieldOf(item, 'text').current]).toEqual([
    expect.stringContaining('modifié'),
    ['Mon contexte'],
  ]);
  await edit(item, { text: 'Leur contexte' });
  expect(await accept(id)).toMatchObject({ skippedCount: 1 });
  await write('Mon second contexte');
  expect((await edit(item, {}, { conflictKey: item.conflictKey })).code).toBe('CONFLICT');
  await edit(item, {}, { conflictKey: (await read(id)).items[0].conflictKey });
  await accept(id);
  expect((await story()).universe.context).toBe('Leur contexte');
  await undo(id, [item]);
  expect((await story()).universe.context).toBe('Mon second contexte');

  await accept(id);
  await write('Retouché');
  expect(await undo(id)).toMatchObject({ skippedCount: 1 });
  expect((await story()).universe).toMatchObject({ context: 'Retouché', atmosphere: null });
});

test('undoing keeps the characters that were edited, cast or named since', async () => {
  const { owner, ask, accept, undo, story, add, registrations, faults } = await setUp({ players: 1 });
  const { id } = await ask('CHARACTERS', { characterCount: 7 });
  await accept(id);
  const { characters, relationships, intrigues } = await story();
  const all = characters.map((character) => character.id);
  // The trash holds whoever the deleted character is tied to, so the one that must go is a stranger to it.
  const circles = [
    ...relationships.map(({ characterA, characterB }) => [characterA.id, characterB.id]),
    ...intrigues.map(({ parts }) => parts.map(({ character }) => character.id)),
  ];
  const strangers = all
    .flatMap((a) => all.map((b) => [a, b]))
    .find((pair) => !circles.some((circle) => pair.every((one) => circle.includes(one))));
  const ids = [...all.filter((one) => !strangers.includes(one)), ...strangers];
  await owner.call('updateCharacter', { id: ids[0], input: { background: 'Récrit.' } });
  await owner.call('updateCharacter', { id: ids[1], input: { masterNotes: 'À suivre.' } });
  await owner.call('assignCharacter', { characterId: ids[2], registrationId: registrations[0].id });
  await add('Intrigue', { title: 'À moi', description: mention(ids[3]) });
  await owner.call('deleteIntrigue', {
    id: await add('Intrigue', { title: 'Jetée', characterIds: [ids[4]] }),
  });
  await owner.call('deleteCharacter', { id: ids[5] });
  await undo(id);
  expect((await story()).characters.map((character) => character.id)).toEqual(ids.slice(0, 5));
  expect((await faults()).filter(({ kind }) => kind === 'DELETED_MENTION')).toEqual([]);
});

test('undoing keeps a phase with a brief, and whoever holds, reads or was handed a document', async () => {
  const { owner, eventId, ask, accept, undo, add, faults } = await setUp();
  const { id } = await ask('ENRICH');
  await accept(id);
  const read = () =>
    owner.event(eventId, 'characters { id } factions { id } storyEntries { id kind } phases { id brief }');
  const { characters, factions, storyEntries, phases } = await read();
  const [holderId, readerId, toldId, namedId] = characters.map((one) => one.id);
  const place = storyEntries.find(({ kind }) => kind === 'PLACE');
  await add('Document', { title: 'Clé', holderId, characterIds: [readerId], factionIds: [factions[0].id] });
  const clueId = await add('Document', { title: 'Lettre', placeId: place.id });
  await owner.call('revealDocument', { id: clueId, characterIds: [toldId] });
  const brief = `Suivez ${mention(namedId)}.`;
  await owner.call('updateGamePhase', { id: phases[0].id, input: { brief } });
  await undo(id);
  expect(await read()).toEqual({
    characters: characters.slice(0, 4),
    factions: [factions[0]],
    storyEntries: [place],
    phases: [{ id: phases[0].id, brief }],
  });
  expect((await faults()).filter(({ kind }) => kind === 'DELETED_MENTION')).toEqual([]);
});

test('a repair shows what it mends in a brief', async () => {
  const { owner, eventId, ask, accept, add } = await setUp();
  await add('GamePhase', {
    title: 'Guet',
    startTime: '21:00',
    durationMinutes: 5,
    brief: 'Soyez {prêt|prête}.',
  });
  const proposal = await ask('REPAIR');
  expect(fieldOf(itemsOf(proposal, 'PHASE')[0], 'brief').proposed).toEqual(['Soyez prêt.']);
  await accept(proposal.id);
  expect((await owner.event(eventId, 'phases { brief }')).phases).toEqual([{ brief: 'Soyez prêt.' }]);
});

test('undoing keeps what the trash or another proposal could bring back', async () => {
  const { owner, eventId, ask, accept, undo, story, add, faults } = await setUp();
  const cast = await ask('CHARACTERS', { characterCount: 8 });
  await accept(cast.id);
  const { characters, intrigues } = await story();
  const [trashed] = intrigues;
  const [first, second] = characters.filter(({ id }) =>
    trashed.parts.every(({ character }) => character.id !== id),
  );
  await owner.call('deleteIntrigue', { id: trashed.id });
  const note = await add('Intrigue', { title: 'Note', description: mention(first.id) });
  await owner.call('deleteIntrigue', { id: note });
  await owner.call('updateUniverse', { eventId, input: { context: mention(second.id) } });
  const rewrite = await ask('CONTEXT');
  await accept(rewrite.id);

  await undo(cast.id);
  await undo(rewrite.id);
  for (const id of [trashed.id, note]) await owner.call('restoreStoryItem', { eventId, id });
  const after = await story();
  expect(after.intrigues[0].parts.map(({ character }) => character)).toEqual(
    trashed.parts.map(({ character }) => character),
  );
  expect(after.characters.map(({ id }) => id)).toEqual(expect.arrayContaining([first.id, second.id]));
  expect((await faults()).filter(({ kind }) => kind === 'DELETED_MENTION')).toEqual([]);
});

test('what is written before a step runs is an edit made meanwhile, and only one first enrichment goes in', async () => {
  const { owner, eventId, start, finish, accept, story, add } = await setUp({ maxParticipants: 2 });
  const [first, second] = [await start('ENRICH'), await start('ENRICH')];
  await owner.call('updateUniverse', { eventId, input: { context: 'Mon contexte' } });
  await owner.call('updateEvent', { id: eventId, input: { description: 'Ma description' } });
  await add('GamePhase', { title: 'Ma phase', startTime: '10:00', durationMinutes: 30 });
  await finish(first);
  expect((await accept(first)).skippedCount).toBe(2);
  expect(await story()).toMatchObject({
    description: 'Ma description',
    universe: { context: 'Mon contexte' },
    phases: [{ title: 'Ma phase' }],
  });
  expect((await finish(second)).warnings).toContain('Le jeu a déjà une intrigue principale.');
  await expect(accept(second)).rejects.toThrow('ALREADY_ENRICHED');
});

test('an item is edited by the story’s own rules, and its name stays unique', async () => {
  const { ask, accept, story, edit, add } = await setUp();
  const proposal = await ask('ENRICH');
  const [first, second] = itemsOf(proposal, 'CHARACTER');
  const [phase] = itemsOf(proposal, 'PHASE');
  const refusals = [
    [first, { name: ' ' }, 'name'],
    [first, { name: second.title.toUpperCase() }, 'name'],
    [first, { gender: 'ROBOT' }, 'gender'],
    [first, { secrets: ['Un secret', ''] }, 'secrets.1'],
    [first, { eventId: 'x' }, 'fields'],
    [phase, { durationMinutes: '1e2' }, 'durationMinutes'],
    [phase, { placeId: first.id }, 'placeId'],
  ];
  for (const [item, fields, name] of refusals)
    expect(Object.keys((await edit(item, fields)).fields)).toEqual([name]);

  await edit(
    first,
    { name: 'Orme', secrets: ['A', 'B'], isPublic: 'true', costume: [] },
    { version: first.version },
  );
  expect((await edit(first, { name: 'Frêne' }, { version: first.version })).code).toBe('CONFLICT');
  await add('Character', { name: second.title });
  await accept(proposal.id);
  const { characters } = await story();
  expect(characters).toHaveLength(5);
  expect(characters[1]).toMatchObject({ name: 'Orme', secrets: ['A', 'B'], isPublic: true, costume: null });
  expect((await edit(first, { name: 'Frêne' })).code).toBe('INVALID_STATE');
});

test('one item is drawn again, and an edit wins over a rewrite under way', async () => {
  const { owner, ask, finish, edit, credits } = await setUp();
  const proposal = await ask('CHARACTERS');
  const [item] = itemsOf(proposal, 'RELATIONSHIP');
  const rewrite = () => owner.call('rewriteProposalItem', { id: item.id }, 'isRewriting');
  expect(await rewrite()).toEqual({ isRewriting: true });
  const { items } = await finish(proposal.id);
  const textsOf = (list) => list.map(({ fields }) => JSON.stringify(fields));
  expect(textsOf(items).filter((text) => !textsOf(proposal.items).includes(text))).toHaveLength(1);

  const balance = await credits();
  await rewrite();
  await edit(item, { textA: 'Mon texte' });
  expect(fieldOf(itemsOf(await finish(proposal.id), 'RELATIONSHIP')[0], 'textA').proposed).toEqual([
    'Mon texte',
  ]);
  expect(await credits()).toBe(balance);
});

test('a repair mends all that the checker finds in a story written by hand, but not what was dismissed', async () => {
  const { owner, eventId, ask, tryAsk, accept, faults, add, story } = await setUp();
  const secret = 'Elle a empoisonné le puits du village.';
  const gone = await add('Character', { name: 'Saule' });
  const orme = await add('Character', {
    name: 'Orme',
    secrets: [secret],
    masterNotes: `Voir ${mention(gone, 'Saule')}.`,
  });
  const frene = await add('Character', {
    name: 'Frêne',
    background: `Vous êtes {né|née} ici. ${secret} Vous êtes {fier|fière|fier·e de l’être, {lui|elle|iel}.`,
    secrets: [secret.toUpperCase().replace('.', ' hier.'), 'Vous doutez.'],
  });
  await add('Character', { name: 'Houx' });
  await add('Relationship', { characterAId: orme, characterBId: frene, textA: 'Votre sœur.' });
  await add('Intrigue', { title: 'Le puits', characterIds: [orme] });
  await owner.call('updateUniverse', { eventId, input: { context: `On craint ${mention(orme, 'Orme')}.` } });
  await owner.call('deleteCharacter', { id: gone });
  expect(new Set((await faults()).map(({ kind }) => kind)).size).toBe(8);

  await owner.call('dismissFinding', { eventId, key: 'HIDDEN_MENTION', isDismissed: true });
  await accept((await ask('REPAIR')).id);
  expect((await faults()).map(({ kind }) => kind)).toEqual(['HIDDEN_MENTION']);
  expect((await story()).characters[1]).toMatchObject({
    background: 'Vous êtes né ici. Vous êtes fier de l’être, {lui|elle|iel}.',
    secrets: ['Vous doutez.'],
  });
  expect((await tryAsk('REPAIR')).message).toContain('ne relève rien');
  const more = await ask('REPAIR', { characterIds: [frene] });
  expect(itemsOf(more, 'PART').map(({ title }) => title)).toContainEqual(expect.stringContaining('Frêne'));
});

test('newcomers are woven into the factions and the cast that exist', async () => {
  const { owner, eventId, ask, accept, story, faults, tryAsk } = await setUp();
  await accept((await ask('ENRICH')).id);
  const before = await story();
  expect((await tryAsk('CAST')).code).toBe('INVALID_STATE');
  await owner.call('updateEvent', { id: eventId, input: { maxParticipants: 11 } });
  await accept((await ask('CAST', { seed: 5 })).id);
  const after = await story();
  const isOld = ({ id }) => before.characters.some((one) => one.id === id);
  const mixes = (cast) => cast.some(isOld) && !cast.every(isOld);
  expect([after.characters.length, after.characters.slice(0, 5), await faults()]).toEqual([
    11,
    before.characters,
    [],
  ]);
  expect(after.factions.some(({ members }) => mixes(members.map(({ character }) => character)))).toBe(true);
  expect(after.relationships.some(({ characterA, characterB }) => mixes([characterA, characterB]))).toBe(
    true,
  );
  expect(after.intrigues.some(({ parts }) => mixes(parts.map(({ character }) => character)))).toBe(true);
});

test('each task gives what it names on an empty event, at the price quoted', async () => {
  const { owner, eventId, ask, accept, undo, credits } = await setUp({ maxParticipants: 3 });
  const completeness = async () =>
    (await owner.event(eventId, 'ultimateAIContent { completeness { sections { section missing } } }'))
      .ultimateAIContent.completeness.sections;
  const empty = await completeness();
  for (const task of Object.keys(TASK_LABELS).filter((one) => one !== 'REPAIR')) {
    const [balance, quote] = [
      await credits(),
      await owner.call('proposalQuote', { eventId, input: { task } }, 'credits'),
    ];
    const { id, status } = await ask(task);
    const { changedIds, skippedCount } = await accept(id);
    const named = empty.flatMap(({ section, missing }) =>
      missing.filter((one) => [section, one].includes(task)),
    );
    const left = (await completeness())
      .flatMap(({ missing }) => missing)
      .filter((one) => named.includes(one));
    expect([task, status, changedIds.length > 0, skippedCount, left]).toEqual([task, 'READY', true, 0, []]);
    expect(balance - (await credits())).toBe(quote.credits);
    await undo(id);
  }
});

test('bad options are refused on their field, and ids of another event are not found', async () => {
  const [{ tryAsk, ask, owner }, other] = [await setUp(), await setUp()];
  const foreign = await other.add('Character', { name: 'Ailleurs' });
  for (const [task, input] of [
    ['CHARACTERS', { characterCount: 0 }],
    ['CHARACTERS', { characterCount: 21 }],
    ['CAST', { characterCount: 201 }],
    ['TITLE', { context: 'a'.repeat(2001) }],
    ['REPAIR', { characterIds: [foreign] }],
  ])
    expect(Object.keys((await tryAsk(task, input)).fields)).toEqual(Object.keys(input));
  const itemIds = (await other.ask('TITLE')).items.map(({ id }) => id);
  expect((await owner.tryCall('acceptProposal', { id: (await ask('TITLE')).id, itemIds })).code).toBe(
    'NOT_FOUND',
  );
});

test('messages are neither written for nor shown to an organiser without that area', async () => {
  const game = await setUp();
  const member = await joinTeam(app, game, { role: 'ORGANIZER', areas: ['STORY'] });
  const writer = assistantOf(app, game, member);
  expect((await writer.tryAsk('TEMPLATES')).code).toBe('FORBIDDEN');
  expect((await writer.ask('ENRICH')).steps.map(({ stage }) => stage)).not.toContain('COMMUNICATIONS');
  const { id, items } = await game.ask('TEMPLATES');
  expect(await writer.read(id)).toMatchObject({ items: [], pendingCount: 0 });
  const { ultimateAIContent } = await member.event(
    game.eventId,
    'ultimateAIContent { openProposals { task } }',
  );
  expect(ultimateAIContent.openProposals).toEqual([{ task: 'ENRICH' }]);
  await expect(writer.accept(id, items)).rejects.toThrow('NOT_FOUND');
});

test('a proposed message takes no variable that the person who accepts it may not use', async () => {
  const game = await setUp();
  const writer = assistantOf(
    app,
    game,
    await joinTeam(app, game, { role: 'ORGANIZER', areas: ['STORY', 'MESSAGES'] }),
  );
  const proposal = await writer.ask('TEMPLATES');
  await game.edit(itemsOf(proposal, 'TEMPLATE')[0], { content: 'Note : {{colonne Avis}}' });
  await expect(writer.accept(proposal.id)).rejects.toThrow('demande l’accès');
  expect(await game.owner.event(game.eventId, 'messageTemplates { id }')).toEqual({ messageTemplates: [] });
});
