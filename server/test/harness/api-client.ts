import { documentOf } from './document-of.js';

/** A caller of the real HTTP API. */
export class ApiClient {
  constructor(
    private readonly url: () => string,
    readonly headers: () => Promise<Record<string, string>> | Record<string, string> = () => ({}),
  ) {}

  /** The whole answer, with the first error's code, message and fields at hand. */
  async attempt(query: string, variables = {}, extraHeaders = {}) {
    const response = await fetch(`${this.url()}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(await this.headers()), ...extraHeaders },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = JSON.parse(await response.text());
    const [error] = errors ?? [];
    return {
      status: response.status,
      setCookie: response.headers.getSetCookie().at(-1),
      data,
      errors,
      code: error?.extensions.code,
      message: error?.message,
      fields: error?.extensions.fields,
    };
  }

  /** The value of the operation's only root field. Throws on any error. */
  async run(query: string, variables = {}) {
    const { data, errors } = await this.attempt(query, variables);
    if (errors) throw new Error(`${query}\n${JSON.stringify(errors)}`);
    return data[Object.keys(data)[0]];
  }

  /** `run`, by the operation's name. */
  call(name: string, variables = {}, selection?: string) {
    return this.run(documentOf(name, variables, selection), variables);
  }

  /** `attempt`, by the operation's name. */
  tryCall(name: string, variables = {}, selection?: string) {
    return this.attempt(documentOf(name, variables, selection), variables);
  }

  event(id: string, selection: string) {
    return this.call('event', { id }, selection);
  }

  registration(id: string, selection: string) {
    return this.call('registration', { id }, selection);
  }
}
