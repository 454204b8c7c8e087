// Plain JavaScript, so that the benchmarks can use it.
export const LARGE = { users: 50_000, events: 5_000, entries: 50_000 };

/** @type {(kind: string, n: string | number) => string} The SQL of the id of the nth row of a kind. */
export const idSql = (kind, n) => `md5('${kind}' || ${n})::uuid`;

/** @type {(salt: string) => string} */
const word = (salt) => `initcap(translate(left(md5('${salt}' || n), 7), '0123456789', 'ilmnorstué'))`;
/** @type {(count: number, step?: number) => string} */
const rows = (count, step = 1) => `generate_series(${step}, ${count}, ${step}) n`;

/**
 * The three years of use before `day`, written straight to the tables. One row in a few hundred is of each rare kind.
 * @param {(sql: string) => Promise<unknown>} run
 * @param {typeof LARGE} size
 * @param {string} day
 */
export async function fillSite(run, { users, events, entries }, day) {
  const today = `timestamptz '${day}'`;
  const user = (/** @type {string} */ n) => idSql('user', `(1 + ${n} % ${users})`);
  const event = (/** @type {string} */ n) => idSql('event', `(1 + ${n} % ${events})`);
  const past = (/** @type {number} */ count) => `${today} - interval '1095 days' * n / ${count}`;
  await run(`
    INSERT INTO users (id, email, first_name, last_name, status, guardian_id, created_at)
      SELECT ${idSql('user', 'n')}, CASE WHEN n % 400 <> 7 THEN 'u' || n || '@gn.fr' END, ${word('first')}, ${word('last')},
        CASE n % 400 WHEN 5 THEN 'SUSPENDED' WHEN 6 THEN 'PENDING' ELSE 'ACTIVE' END,
        CASE WHEN n % 400 = 7 THEN ${idSql('user', 1)} END, ${past(users)} FROM ${rows(users)};
    INSERT INTO profiles (user_id, username, profile_visibility, experience_level)
      SELECT ${idSql('user', 'n')}, 'pseudo' || n, 'PUBLIC', 'BEGINNER' FROM ${rows(users, 5)};
    INSERT INTO user_activity SELECT ${idSql('user', 'n')}, ${past(users)} FROM ${rows(users, 2)};
    INSERT INTO role_grants (id, user_id, role, granted_at, ends_at)
      SELECT gen_random_uuid(), ${idSql('user', 'n')}, CASE WHEN n % 5000 = 0 THEN 'ADMIN' ELSE 'ORGANIZER' END, ${past(users)},
        CASE WHEN n % 2000 = 0 THEN ${today} + interval '3 years' END FROM ${rows(users, 25)};
    INSERT INTO events (id, owner_id, creator_id, title, description, event_date, time_zone, duration_hours, status, visibility,
        price_cents, max_participants, created_at, hidden_reason, deleted_at)
      SELECT ${idSql('event', 'n')}, ${user('n * 25')}, ${user('n * 25')}, ${word('title')}, repeat('Une nuit au château. ', 8),
        ${past(events)} + interval '90 days', 'Europe/Paris', 24, CASE WHEN n % 200 = 3 THEN 'CANCELLED' ELSE 'PLANNED' END,
        CASE WHEN n % 200 = 1 THEN 'PRIVATE' ELSE 'PUBLIC' END, 0, 30, ${past(events)},
        CASE WHEN n % 200 = 1 THEN 'Abus' END, CASE WHEN n % 200 = 2 THEN ${today} - interval '1 day' END FROM ${rows(events)};
    INSERT INTO team_members (event_id, user_id, role) SELECT ${event('n')}, ${user('n * 7')}, 'GAME_MASTER' FROM ${rows(events)};
    INSERT INTO audit_entries (id, action, actor_id, user_id, event_id, details, reason, created_at)
      SELECT gen_random_uuid(), CASE WHEN n % 400 = 0 THEN 'account.suspended' ELSE 'who_is_who.opened' END, ${user('n')},
        CASE WHEN n % 400 = 0 THEN ${user('n * 3')} END, ${event('n')}, '{}',
        CASE WHEN n % 10 = 0 THEN 'Dossier ' || ${word('reason')} END, ${past(entries)} FROM ${rows(entries)} ORDER BY n DESC;
    INSERT INTO mails (id, user_id, to_name, to_address, subject, status, created_at, sent_at)
      SELECT gen_random_uuid(), ${user('n')}, '', 'u' || (1 + n) || '@gn.fr', 'Bienvenue', 'SENT', ${past(users)}, ${past(users)}
      FROM ${rows(users, 2)}`);
  await run('VACUUM ANALYZE');
}
