import { setTimeout as sleep } from 'node:timers/promises';
import { signIn } from '../../bench/support/api.js';

/** @typedef {import('../../browser-tests/support/installation.js').Installation} Installation */
/** @typedef {import('../../browser-tests/support/accounts.js').Account} Account */

/** Well within an access token's life. */
const SESSION_MS = 300_000;
const HANG_MS = 120_000;

/** Spreads requests over the processes, and sends one again until it is answered, as a user would. */
export class Balancer {
  /** Requests that got no answer, or a failure that an outage of the database explains. */
  interrupted = 0;
  /** @type {Map<Installation, number>} */
  #writes = new Map();
  #turn = 0;
  #lastOutage = 0;

  /** @param {Installation[]} processes */
  constructor(processes) {
    /** Those that listen. A killed one leaves, since its port may go to any other program. */
    this.processes = new Set(processes);
  }

  /** @param {Installation} process */
  writesOf(process) {
    return this.#writes.get(process) ?? 0;
  }

  /** @param {() => Promise<void>} outage */
  async excusingFailures(outage) {
    this.#lastOutage = Infinity;
    await outage();
    this.#lastOutage = performance.now();
  }

  /**
   * @param {string} query
   * @param {object} [variables]
   * @param {string} [token]
   * @returns {Promise<any>} The only root field. Any refusal is a finding, and rejects.
   */
  async ask(query, variables, token) {
    for (; ; await sleep(250)) {
      const process = [...this.processes][this.#turn++ % this.processes.size];
      if (!process) continue;
      const sent = performance.now();
      const signal = AbortSignal.timeout(HANG_MS);
      const answer = await fetch(`${process.url}/graphql`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
        body: JSON.stringify({ query, variables }),
        signal,
      })
        .then((response) => /** @type {Promise<any>} */ (response.json()))
        .catch(() => undefined);
      if (signal.aborted) throw new Error(`A request hung: ${query}`);
      if (answer?.data && !answer.errors) {
        if (query.startsWith('mutation')) this.#writes.set(process, this.writesOf(process) + 1);
        return Object.values(answer.data)[0];
      }
      this.interrupted++;
      if (!answer) continue;
      const code = answer.errors[0].extensions?.code;
      const isExcused = code === 'INTERNAL_SERVER_ERROR' && sent < this.#lastOutage;
      if (!isExcused && code !== 'TRY_AGAIN')
        throw new Error(`${JSON.stringify(answer.errors[0])}: ${query}`);
    }
  }

  /**
   * @param {Account} account
   * @returns {(query: string, variables?: object) => Promise<any>}
   */
  as(account) {
    let session = { token: '', endsAt: 0 };
    return async (query, variables) => {
      if (Date.now() > session.endsAt) {
        const request = signIn(account);
        const { accessToken } = await this.ask(request.query, request.variables);
        session = { token: accessToken, endsAt: Date.now() + SESSION_MS };
      }
      return this.ask(query, variables, session.token);
    };
  }
}
