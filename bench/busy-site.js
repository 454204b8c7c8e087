import { ADMIN, ALICE, ORGANIZER } from '../browser-tests/support/accounts.js';
import { fillSite, idSql } from '../server/test/harness/large-site.js';
import { connect } from './support/api.js';

export const PLAYERS_PER_EVENT = 20;
/** One is in a quarter of the descriptions, the other in three upcoming events, whatever the size. */
export const WORDS = { common: 'château', rare: 'zeppelin' };
export const TAG_COUNT = 40;
/** The player and the organiser have the same history on both sites. By rank, from the last and from the first. */
export const OWN_EVENTS = { upcoming: [10, 20, 30], past: [10, 20, 30, 40, 50, 60, 70, 80] };

const PITCH =
  'Trois familles se retrouvent pour la lecture d’un testament que nul n’attendait. Alliances, dettes et vieux ' +
  'serments refont surface, et chacun devra choisir son camp avant l’aube. Repas et couchage sont compris ; ' +
  'les débutants sont les bienvenus, et des costumes peuvent être prêtés.';

/** @type {(ranks: number[]) => string} */
const idsOf = (ranks) => ranks.map((rank) => idSql('event', rank)).join(', ');

/**
 * Three years of events up to today, with their registrations, ratings and notifications.
 * @param {import('./support/site.js').Site} site
 * @param {Parameters<typeof fillSite>[1]} size
 */
export async function buildBusySite({ installation, pool, api }, size) {
  await fillSite((sql) => pool.query(sql), size, new Date().toISOString());
  await installation.createUser('superadmin', ADMIN);
  await installation.createUser('player', ALICE);
  const idOf = (/** @type {{ email: string }} */ { email }) =>
    `(SELECT id FROM users WHERE email = '${email}')`;
  const own = idsOf([...OWN_EVENTS.upcoming, ...OWN_EVENTS.past.map((rank) => size.events - rank)]);
  const events = `generate_series(1, ${size.events}) n`;
  await pool.query(`
    UPDATE events SET location = 'Salle ' || n % 300, tags = ARRAY['thème ' || n % ${TAG_COUNT}, 'thème ' || (n + 7) % ${TAG_COUNT}],
        description = '${PITCH}' || CASE WHEN n % 4 = 0 THEN ' Au ${WORDS.common}.' WHEN n IN (5, 15, 25) THEN ' En ${WORDS.rare}.' ELSE '' END,
        held_seats = ${PLAYERS_PER_EVENT}, current_participants = ${PLAYERS_PER_EVENT}, offers_paused = id IN (${own}),
        owner_id = CASE WHEN id IN (${own}) THEN ${idOf(ORGANIZER)} ELSE owner_id END
      FROM ${events} WHERE id = ${idSql('event', 'n')};
    -- The seats are counted at once: by triggers, it would take most of the benchmark's time.
    SET LOCAL session_replication_role = replica;
    INSERT INTO tiers (id, event_id, is_default, held_seats) SELECT id, id, true, ${PLAYERS_PER_EVENT} FROM events;
    INSERT INTO registrations (id, event_id, user_id, tier_id, status, queue_position, price_cents, created_at)
      SELECT gen_random_uuid(), id,
        CASE WHEN seat = 1 AND id IN (${own}) THEN ${idOf(ALICE)} ELSE ${idSql('user', `(1 + (n * ${PLAYERS_PER_EVENT} + seat) % ${size.users})`)} END,
        id, 'CONFIRMED', seat, 0, least(created_at + seat * interval '1 day', now())
      FROM ${events} JOIN events ON id = ${idSql('event', 'n')}, generate_series(1, ${PLAYERS_PER_EVENT}) seat ORDER BY n DESC;
    INSERT INTO notifications (id, user_id, title, text, created_at)
      SELECT id, user_id, 'Inscription confirmée', 'Votre place est réservée.', created_at FROM registrations;
    INSERT INTO ratings (id, event_id, user_id, score, rated_at)
      SELECT registrations.id, event_id, user_id, 1 + queue_position % 5, ends_at
      FROM registrations JOIN events ON events.id = event_id WHERE ends_at < now() AND queue_position % 4 = 1`);
  // Or half of the table would be dead rows.
  await pool.query('VACUUM FULL events');
  await pool.query('VACUUM ANALYZE');
  const { rows } = await pool.query(`SELECT ${idsOf(OWN_EVENTS.upcoming.slice(0, 1))} AS id`);
  return {
    /** @type {string} */
    eventId: rows[0].id,
    headers: {
      visitor: { 'content-type': 'application/json' },
      player: (await connect(installation.url, ALICE)).headers,
      organiser: api.headers,
      admin: (await connect(installation.url, ADMIN)).headers,
    },
  };
}
