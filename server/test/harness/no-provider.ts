import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

// Held for as long as the process lives, so that nothing else can take its port.
const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
await once(server, 'listening');
server.unref();

const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

/** A test server that is given no double finds each payment provider down, instead of reaching the real one. */
export const NO_PROVIDER = { HELLOASSO_URL: url, HELLOASSO_SANDBOX_URL: url, STRIPE_URL: url };
