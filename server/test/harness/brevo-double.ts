import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const API_KEY = 'xkeysib-test';

function statusOf({ method, url, headers }, { sender, recipient, content }) {
  if (method !== 'POST' || url !== '/v3/transactionalSMS/send') return 404;
  if (headers['api-key'] !== API_KEY) return 401;
  return /^[a-z\d]{3,11}$/i.test(sender) && /^\+?[1-9]\d{5,14}$/.test(recipient) && content ? 201 : 400;
}

/** Brevo's transactional SMS endpoint, on loopback. */
export async function startBrevoDouble() {
  const server = createServer(async (request, response) => {
    const body = await json(request);
    double.requests.push(body);
    const status = (await double.faults.get(body.recipient)?.()) ?? statusOf(request, body);
    if (status === 'hang up') return void request.socket.destroy();
    response.writeHead(status, { 'content-type': 'application/json' });
    response.end(
      JSON.stringify(status === 201 ? { messageId: double.requests.length } : { message: 'Refused' }),
    );
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const double = {
    environment: { BREVO_URL: `http://127.0.0.1:${server.address().port}`, BREVO_API_KEY: API_KEY },
    requests: [],
    /** By recipient: a function that gives an HTTP status, or 'hang up'. */
    faults: new Map(),
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
  return double;
}
