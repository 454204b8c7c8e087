import { assistantOf } from '../harness/assistant.js';
import { pdfHolding, upload } from '../harness/story.js';

/** `size` of everything in the writing room, around a published cast of that size. */
export async function addWritingRoom(app, { owner, eventId, players, registrations }, size) {
  const add = async (type, input) => (await owner.call(`create${type}`, { eventId, input }, 'id')).id;
  const { characters, factions, intrigues, tiers } = await owner.event(
    eventId,
    'characters { id } factions { id } intrigues { id } tiers { id }',
  );
  const ids = characters.slice(0, size).map(({ id }) => id);
  const texts = ids.map((_, index) => `Texte ${index}`);
  const [cellar, tower] = [
    await add('StoryEntry', { kind: 'PLACE', title: 'Cave' }),
    await add('StoryEntry', { kind: 'PLACE', title: 'Tour' }),
  ];

  for (const [index, id] of ids.entries()) {
    const { sheets } = await players[index].registration(registrations[index].id, 'sheets { id }');
    await players[index].call('markSheetRead', sheets[0]);
    const lists = index === 0 ? texts : ['Un'];
    await owner.call('updateCharacter', {
      id,
      input: {
        motivations: lists,
        contentTags: lists,
        writerId: owner.id,
        kind: index % 2 ? 'PLAYER' : 'NON_PLAYER',
      },
    });
    await owner.call('updateIntrigue', { id: intrigues[index].id, input: { phases: ['Aveu'] } });
    await upload(app, owner, `factions/${factions[index].id}/attachment`, 'a.pdf', pdfHolding(''));
    await upload(app, owner, `characters/${id}/attachment`, 'a.pdf', pdfHolding(''));
    for (const placeId of [cellar, tower])
      await add('GamePhase', {
        title: 'Rite',
        startTime: '21:00',
        durationMinutes: 30,
        placeId,
        characterIds: [id],
      });
    const excusedIds = [registrations[index].id];
    await add('GamePhase', {
      title: 'Pause',
      startTime: '23:00',
      durationMinutes: 5,
      characterIds: [id],
      excusedIds,
    });
    const documentId = await add('Document', {
      title: 'Plan',
      audience: 'EVERYONE',
      tierIds: [tiers[index].id],
      factionIds: [factions[index].id],
      characterIds: [id],
      holderId: id,
    });
    await upload(app, owner, `documents/${documentId}/attachment`, 'a.pdf', pdfHolding(''));
    const clueId = await add('Document', { title: 'Lettre', placeId: cellar });
    await owner.call('revealDocument', { id: clueId, characterIds: [id] });
    await add('StoryEntry', { kind: 'TWIST', title: 'Aveu' });
    await owner.call('deleteStoryEntry', { id: await add('StoryEntry', { kind: 'TWIST', title: 'Erreur' }) });
    await add('MessageTemplate', { title: 'Bienvenue', content: 'Bonjour' });
    await add('Reminder', { message: 'Bientôt', daysBefore: 3 });
    await owner.call('scheduleSheets', { eventId, at: '2100-01-01T00:00:00Z', characterIds: [id] });
  }
  await owner.call('publishSheets', { eventId });
  const file = [
    `Nom;Faction;Genre;Secret;${texts.join(';')}`,
    ...texts.map((text) => `${text};${text};?;Un secret`),
  ].join('\n');
  return {
    characterId: ids[0],
    intrigueId: intrigues[0].id,
    charactersFile: Buffer.from(file).toString('base64'),
  };
}

/** `size` proposals, each by its own author. Half replace a text; the others add someone whom nothing ties. */
export async function addProposals(app, game, size) {
  await app.discardMails();
  const newAuthor = async () => assistantOf(app, game, await app.user({ role: 'ADMIN' }));
  let proposal;
  for (let count = 0; count < size; count += 2) {
    await (await newAuthor()).start('TITLE');
    const author = await newAuthor();
    proposal = await author.ask('CHARACTERS', { characterCount: 1, seed: count });
    await author.reject(
      proposal.id,
      proposal.items.filter(({ kind }) => kind === 'RELATIONSHIP'),
    );
  }
  return proposal.id;
}
