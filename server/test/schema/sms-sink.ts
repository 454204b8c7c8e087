import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** A local SMS provider that accepts everything. */
export async function startSmsSink() {
  const received = [];
  const server = createServer(async (request, response) => {
    received.push(await json(request));
    response.writeHead(201, { connection: 'close' }).end('{}');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    received,
    environment: { BREVO_API_KEY: 'test-key', BREVO_URL: `http://127.0.0.1:${server.address().port}` },
    stop: () => once(server.close(), 'close'),
  };
}
