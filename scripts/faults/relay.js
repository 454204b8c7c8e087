import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A mail server on loopback, which can be out of service. */
export class Relay {
  isDown = false;
  turnedAway = 0;
  repeats = 0;
  /** @type {Map<string, { to: string, subject: string, text: string }>} By Message-ID. */
  received = new Map();

  #server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 50,
    /** @type {(session: unknown, done: (error?: Error) => void) => void} */
    onConnect: (_session, done) => done(this.#refusal()),
    /** @type {(stream: unknown, session: any, done: (error?: Error) => void) => Promise<void>} */
    onData: async (stream, { envelope }, done) => {
      const to = envelope.rcptTo[0].address;
      const mail = await simpleParser(stream).catch(() => undefined);
      if (!mail) return done(new Error('The sender was killed halfway through.'));
      const { messageId, subject, text } = mail;
      const refusal = this.#refusal();
      if (refusal) return done(refusal);
      if (this.received.has(messageId)) this.repeats++;
      this.received.set(messageId, { to, subject, text });
      done();
    },
  });

  #refusal() {
    if (!this.isDown) return undefined;
    this.turnedAway++;
    return Object.assign(new Error('Out of service'), { responseCode: 421 });
  }

  /** @returns {Promise<string>} Its address. */
  async start() {
    // A client that is killed resets its connection.
    this.#server.on('error', () => undefined);
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return `smtp://127.0.0.1:${this.#server.server.address().port}`;
  }

  stop() {
    return new Promise((resolve) => this.#server.close(resolve));
  }
}
