import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Settings } from '../../kernel/config.js';
import { messageOf, propertyOf, SetupError } from '../../kernel/errors.js';
import { RequestsInHand } from './requests-in-hand.js';

const STOP_GRACE_MS = 10_000;
/** Longer than clients and proxies keep an idle connection, so that none reuses one as it is being closed. */
const KEEP_ALIVE_MS = 125_000;

export interface Listener {
  port: number;
  /** Until this is called, every request gets 503. */
  serve(handler: RequestListener): void;
  /** Takes no more connections, and waits for the requests in hand. */
  close(): Promise<void>;
}

function explain(error: unknown, { host, port }: Settings): SetupError {
  switch (propertyOf(error, 'code')) {
    case 'EADDRINUSE':
      return new SetupError(
        `Le port ${port} est déjà utilisé : arrêtez le programme qui l’occupe ou changez le réglage PORT.`,
      );
    case 'EACCES':
      return new SetupError(`Le port ${port} demande des droits d’administrateur : changez le réglage PORT.`);
    default:
      return new SetupError(
        `Impossible d’écouter sur ${host} : vérifiez le réglage HOST (${messageOf(error)}).`,
      );
  }
}

/** Takes the port before anything slow starts, so that a busy one is reported at once. */
export async function listen(settings: Settings): Promise<Listener> {
  let handle: RequestListener = (_request, response) => {
    response.writeHead(503, {
      'Retry-After': 2,
      'Cache-Control': 'no-store',
      'Content-Type': 'text/plain; charset=utf-8',
    });
    response.end('Coulisses démarre. Rechargez la page dans un instant.');
  };
  const inHand = new RequestsInHand();
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    inHand.add(response);
    handle(request, response);
  });
  await once(server.listen(settings.port, settings.host), 'listening').catch((error: unknown) => {
    throw explain(error, settings);
  });
  return {
    port: (server.address() as AddressInfo).port,
    serve(handler) {
      handle = handler;
    },
    async close() {
      const closed = once(server.close(), 'close');
      await inHand.drain(AbortSignal.timeout(STOP_GRACE_MS));
      server.closeAllConnections();
      await closed;
    },
  };
}
