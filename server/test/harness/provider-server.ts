import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Call {
  method: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: string;
}

/** An object is sent as JSON, and a string as HTML. */
export type Reply = [status: number, body?: object | string, headers?: Record<string, string>];

/** 'lost' does the work, then hangs up. */
export type Fault = 'outage' | 'busy' | 'lost' | Reply;

const FAULTS: Record<'outage' | 'busy', Reply> = {
  outage: [503, '<html><body><h1>Service Unavailable</h1></body></html>'],
  busy: [429],
};

/** The HTTP side of a payment provider, on loopback. */
export abstract class ProviderServer {
  url = '';
  /** Calls to the API. Those of a payer's browser are left out, and never fail. */
  readonly calls: Call[] = [];
  /** Runs before each call to the API, which it may delay or spoil. */
  fault: ((call: Call) => Fault | undefined | Promise<Fault | undefined>) | undefined;

  private readonly server = createServer((request, response) => {
    const { pathname: path, searchParams: query } = new URL(request.url ?? '/', this.url);
    void text(request)
      .then((body) =>
        this.reply({ method: request.method ?? '', path, query, headers: request.headers, body }),
      )
      .catch((error: unknown): Reply => {
        // The double or a test is at fault, and would otherwise pass for an outage.
        if (request.complete) console.error(error);
        return [500];
      })
      .then((reply) => {
        if (!reply) return void request.socket.destroy();
        const [status, body = '', headers] = reply;
        const isPage = typeof body === 'string';
        const type = isPage ? 'text/html; charset=utf-8' : 'application/json';
        response.writeHead(status, { 'content-type': type, ...headers });
        response.end(isPage ? body : JSON.stringify(body));
      });
  });

  protected abstract answerApi(call: Call): Reply | Promise<Reply>;
  protected abstract answerPayer(call: Call): Promise<Reply>;

  private async reply(call: Call): Promise<Reply | null> {
    if (call.path.startsWith('/pay/')) return this.answerPayer(call);
    this.calls.push(call);
    const fault = await this.fault?.(call);
    if (fault && fault !== 'lost') return typeof fault === 'string' ? FAULTS[fault] : fault;
    const reply = await this.answerApi(call);
    return fault ? null : reply;
  }

  async start(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  async stop(): Promise<void> {
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }
}
