import { once } from 'node:events';
import { createServer } from 'node:http';
import { json as readJson } from 'node:stream/consumers';
import { WIRES } from './model-wire.js';

export const MODEL_KEY = 'key-of-the-double';

/**
 * The three providers' APIs on loopback. `answer` gets each request, and returns `{ json }`, `{ text }`,
 * `{ fault, retryAfter? }` or, for any other reply, `{ status, body, headers? }`.
 */
export async function startModelDouble() {
  const double = {
    url: '',
    requests: [],
    answer: () => ({ json: { ok: true } }),
    /** An UpdateAiSettingsInput. */
    connection: (provider) => ({
      provider,
      model: WIRES[provider].model,
      baseUrl: `${double.url}/${provider}/v1`,
      apiKey: MODEL_KEY,
    }),
    stop() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };

  async function replyTo(incoming) {
    const [, provider] = incoming.url.split('/');
    const wire = WIRES[provider];
    if (!wire || incoming.url !== `/${provider}/v1${wire.path}`) return [404, 'Not found'];
    const body = await readJson(incoming);
    const key = wire.keyOf(incoming.headers);
    if (key !== MODEL_KEY) return wire.faults.badKey(body, key);

    const { model, temperature, max_tokens: maxTokens } = body;
    const request = { provider, ...wire.read(body), maxTokens, temperature, model, body };
    double.requests.push(request);
    const answer = await double.answer(request);
    const { fault, retryAfter, json, text = JSON.stringify(json) } = answer;
    if (answer.status) return [answer.status, answer.body, answer.headers];
    if (fault === 'hang') return new Promise(() => undefined);
    if (fault)
      return [
        ...wire.faults[fault](body, key),
        retryAfter === undefined ? {} : { 'retry-after': retryAfter },
      ];
    return [200, (json && wire.json?.(body, json)) || wire.text(body, text)];
  }

  const server = createServer(async (incoming, response) => {
    const [status, body, headers] = await replyTo(incoming).catch((error) => {
      // A test's own `answer` is at fault, and would otherwise pass for the provider's failure.
      if (incoming.complete) console.error(error);
      return [400, String(error)];
    });
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  double.url = `http://127.0.0.1:${server.address().port}`;
  return double;
}
