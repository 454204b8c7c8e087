/** Each is reviewed on every read, and a statement per proposal shows as well with 4 as with 20. */
const MOST_PROPOSALS = 4;

/**
 * Each of the `size` cast players has every kind of wish and rule. The proposals are copies of one made by hand,
 * since a solve starts a thread: in them, each player takes the next one's character.
 */
export async function addCasting(app, { owner, eventId, registrations }, size) {
  const { characters, factions } = await owner.event(eventId, 'characters { id } factions { id }');
  await app.sql('UPDATE characters SET is_required = TRUE WHERE event_id = $1', [eventId]);
  const places = {};
  for (const [index, { id }] of registrations.slice(0, size).entries()) {
    places[id] = characters[(index + 1) % size].id;
    const key = { registration_id: id, event_id: eventId };
    await app.insert('wishes', {
      ...key,
      choice_ids: [characters[index].id, places[id]],
      refusal_ids: [factions[index].id],
      genders: ['FEMALE'],
      themes: ['Un'],
      friends: ['Yann'],
      avoided: ['Perrin'],
      version: 1,
      updated_at: app.now,
    });
    await app.insert('player_rules', {
      ...key,
      weight: 1,
      pinned_id: characters[size + index].id,
      banned_ids: [places[id]],
      links: '[]',
    });
  }
  const { id: castId } = await owner.call('proposeCast', { eventId, kind: 'BY_HAND' }, 'id');
  await app.sql('UPDATE cast_proposals SET places = $2 WHERE id = $1', [castId, places]);
  await app.sql(
    `INSERT INTO cast_proposals
     SELECT (jsonb_populate_record(t, jsonb_build_object('id', id, 'number', n))).*
     FROM (SELECT gen_random_uuid() AS id, n FROM generate_series(2, $2::int) n) copies
       CROSS JOIN (SELECT t FROM cast_proposals t WHERE id = $1) original`,
    [castId, Math.min(size, MOST_PROPOSALS)],
  );
  // So that each proposal has changes to list.
  await app.sql('UPDATE wishes SET version = 2 WHERE event_id = $1', [eventId]);

  // Each row skips a choice, which is a warning, and names a character with namesakes, which is a fault.
  const rows = Array.from({ length: size }, (_, index) => `Enfant ${index} Roux;;Orme;Deuil`);
  return {
    castId,
    wishesFile: Buffer.from(['Joueur;Choix 1;Choix 2;Thèmes', ...rows].join('\n')).toString('base64'),
  };
}
