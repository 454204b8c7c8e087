import { SMTPServer } from 'smtp-server';
import { parseMail } from './mailbox.js';

/** A real SMTP server on loopback, which can refuse a recipient or never answer. */
export async function startSmtpDouble() {
  const double = {
    url: '',
    received: [],
    /** Mails read whole but never acknowledged. */
    stalled: [],
    stalls: false,
    replyCodes: new Map<string, number>(),
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 50,
    onRcptTo({ address }, _session, done) {
      const responseCode = double.replyCodes.get(address);
      done(responseCode ? Object.assign(new Error('Refused'), { responseCode }) : undefined);
    },
    async onData(stream, { envelope }, done) {
      const mail = {
        ...(await parseMail(stream)),
        envelopeTo: envelope.rcptTo.map(({ address }) => address),
      };
      if (double.stalls) return void double.stalled.push(mail);
      double.received.push(mail);
      done();
    },
  });
  // A client that is killed resets its connection.
  server.on('error', () => undefined);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  double.url = `smtp://127.0.0.1:${server.server.address().port}`;
  return double;
}
