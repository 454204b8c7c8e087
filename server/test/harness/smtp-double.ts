import { SMTPServer } from 'smtp-server';
import { parseMail } from './mailbox.js';

const refusal = (responseCode, message = 'Refused') =>
  responseCode ? Object.assign(new Error(message), { responseCode }) : undefined;

/** smtp-server waits 100 ms before each greeting, to catch spammers, and has no option against it. */
function greetAtOnce({ connections }) {
  const add = connections.add.bind(connections);
  connections.add = (connection) => {
    setImmediate(connection.connectionReady.bind(connection));
    connection.connectionReady = () => undefined;
    return add(connection);
  };
}

/** A real SMTP server on loopback, which can be out of service, refuse a recipient or never answer. */
export async function startSmtpDouble(parse = parseMail) {
  const double = {
    url: '',
    received: [],
    /** Mails read whole but not acknowledged, until their `acknowledge` is called. */
    stalled: [],
    stalls: false,
    isDown: false,
    turnedAway: 0,
    replyCodes: new Map<string, number>(),
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 50,
    onConnect(_session, done) {
      if (double.isDown) double.turnedAway++;
      done(refusal(double.isDown && 421));
    },
    onRcptTo({ address }, _session, done) {
      done(refusal(double.replyCodes.get(address), `Refused <${address}>`));
    },
    async onData(stream, { envelope }, done) {
      const mail = {
        ...(await parse(stream)),
        envelopeTo: envelope.rcptTo.map(({ address }) => address),
      };
      if (double.stalls) return void double.stalled.push({ ...mail, acknowledge: () => done() });
      double.received.push(mail);
      done();
    },
  });
  greetAtOnce(server);
  // A client that is killed resets its connection.
  server.on('error', () => undefined);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  double.url = `smtp://127.0.0.1:${server.server.address().port}`;
  return double;
}
