// One peer of the event query, in a process of its own. It tells its parent its port.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import pg from 'pg';
import { importPeer } from '../support/peers.js';

const WHOLE_ANSWER = `
  SELECT json_build_object('data', json_build_object('event', json_build_object(
    'id', e.id, 'title', e.title, 'eventDate', e.event_date,
    'registrations', (
      SELECT json_agg(json_build_object('id', r.id, 'status', r.status, 'user',
        json_build_object('id', u.id, 'displayName', u.first_name || ' ' || u.last_name, 'email', u.email)
      ) ORDER BY r.queue_position)
      FROM registrations r JOIN users u ON u.id = r.user_id WHERE r.event_id = e.id),
    'characters', (
      SELECT json_agg(json_build_object('id', c.id, 'name', c.name, 'description', c.description, 'intrigues', (
        SELECT json_agg(json_build_object('id', i.id, 'title', i.title) ORDER BY i.position)
        FROM intrigue_parts p JOIN intrigues i ON i.id = p.intrigue_id WHERE p.character_id = c.id)
      ) ORDER BY c.position)
      FROM characters c WHERE c.event_id = e.id)
  )))::text AS body FROM events e WHERE id = $1`;

/** @type {Record<string, (databaseUrl: string) => Promise<import('node:http').RequestListener>>} */
const PEERS = {
  async postgraphile(databaseUrl) {
    const { postgraphile } = await importPeer('postgraphile');
    return postgraphile(databaseUrl, 'public', { simpleCollections: 'only', disableQueryLog: true });
  },
  async floor(databaseUrl) {
    const pool = new pg.Pool({ connectionString: databaseUrl });
    return async (request, response) => {
      const { variables } = /** @type {{ variables: { id: string } }} */ (await json(request));
      const { rows } = await pool.query({ name: 'event', text: WHOLE_ANSWER, values: [variables.id] });
      response.setHeader('content-type', 'application/json').end(rows[0].body);
    };
  },
};

const [name = '', databaseUrl = ''] = process.argv.slice(2);
const server = createServer(await PEERS[name]?.(databaseUrl));
await once(server.listen(0, '127.0.0.1'), 'listening');
process.send?.(server.address());
process.on('disconnect', () => process.exit());
