import { atOnce } from './support/at-once.js';
import { addPlayers } from './support/site.js';

/** The part of a game that a team's screen reads at once. */
export const EVENT_QUERY = `query ($id: ID!) { event(id: $id) {
  id title eventDate
  registrations { id status user { id displayName email } }
  characters { id name description intrigues { id title } }
} }`;

const SENTENCE = 'Une vieille dette vous lie depuis l’hiver du grand naufrage, et nul ne veut en parler. ';
const CAST_OF_AN_INTRIGUE = 5;

/**
 * An event with `size` registrations and as many characters, each in 3 intrigues.
 * @param {import('./support/site.js').Site} site
 * @param {number} size
 * @returns {Promise<string>} Its id.
 */
export async function buildCastGame(site, size) {
  const { api, pool } = site;
  const input = { title: 'La Grande Cour', eventDate: new Date(Date.now() + 90 * 86_400_000) };
  const { id: eventId } = await api(
    'mutation ($input: CreateEventInput!) { createEvent(input: $input) { id } }',
    { input },
  );
  await pool.query(
    `INSERT INTO registrations (id, event_id, user_id, tier_id, status, queue_position, price_cents, created_at)
     SELECT gen_random_uuid(), $1, user_id, (SELECT id FROM tiers WHERE event_id = $1), 'CONFIRMED', n, 0, now()
     FROM unnest($2::uuid[]) WITH ORDINALITY AS player (user_id, n)`,
    [eventId, (await addPlayers(site, size)).map(({ id }) => id)],
  );
  /** @type {(type: string) => (input: object) => Promise<string>} */
  const create = (type) => async (input) => {
    const query = `mutation ($eventId: ID!, $input: Create${type}Input!) { create${type}(eventId: $eventId, input: $input) { id } }`;
    return (await api(query, { eventId, input })).id;
  };
  const characters = Array.from({ length: size }, (_, rank) => ({
    name: `Personnage ${rank + 1}`,
    description: SENTENCE.repeat(2),
    background: SENTENCE.repeat(20),
    secrets: [SENTENCE, SENTENCE],
  }));
  const cast = await atOnce(2, characters, create('Character'));
  const intrigues = Array.from({ length: (size * 3) / CAST_OF_AN_INTRIGUE }, (_, rank) => ({
    title: `Intrigue ${rank + 1}`,
    description: SENTENCE.repeat(5),
    parts: Array.from({ length: CAST_OF_AN_INTRIGUE }, (_, place) => ({
      characterId: cast[(rank * CAST_OF_AN_INTRIGUE + place) % size],
      text: SENTENCE.repeat(3),
    })),
  }));
  await atOnce(2, intrigues, create('Intrigue'));
  await pool.query('VACUUM ANALYZE');
  return eventId;
}
