import { TestEnvironment } from 'jest-environment-jsdom';

/** jsdom, with the web APIs that it lacks and Node has. */
export default class BrowserEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    Object.assign(this.global, { AbortController, Headers, Response, TextEncoder, structuredClone });
  }
}
