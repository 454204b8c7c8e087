import { buildEvent } from '../../../test/harness/builders.js';
import { REGISTER, SEND } from '../../../test/harness/operations.js';
import { startSmtpDouble } from '../../../test/harness/smtp-double.js';
import { useApp } from '../../../test/harness/test-app.js';

let smtp;
const app = useApp(async () => {
  smtp = await startSmtpDouble();
  return { SMTP_URL: smtp.url, PUBLIC_URL: 'https://gn.example.org', LOG_LEVEL: 'silent' };
});
beforeEach(() => smtp.received.splice(0));
afterAll(() => smtp.stop());

async function retryNow() {
  await app.sql("UPDATE pgboss.job SET start_after = now() - interval '1 second'");
  await app.runJobs();
}

test('users’ text stays text in the headers and in the HTML', async () => {
  const { eventId } = await buildEvent(app, { title: 'Noël <script>alert(1)</script> & "cœur"' });
  const player = await app.user({ first_name: 'Zoé", autre@example.org, "<b>' });
  await player.run(REGISTER, { eventId });
  await app.runJobs();

  expect(smtp.received).toMatchObject([
    {
      envelopeTo: [player.email],
      subject: 'Inscription confirmée – Noël <script>alert(1)</script> & "cœur"',
      link: `https://gn.example.org/events/${eventId}`,
      from: { value: [{ address: 'coulisses@gn.example.org' }] },
    },
  ]);
  expect(smtp.received[0].html).toContain('Noël &lt;script&gt;');
  expect(smtp.received[0].html).not.toMatch(/<script|<b>/);
});

test('a temporary failure is retried later, a final one never, and neither stops the rest', async () => {
  const { owner, eventId, players } = await buildEvent(app, { players: 3 });
  const [delayed, unknown, fine] = players.map(({ email }) => email);
  smtp.replyCodes.set(delayed, 451).set(unknown, 550);
  await owner.run(SEND, {
    input: { eventId, recipientType: 'PARTICIPANTS', subject: 'Accès', content: 'Texte' },
  });
  await app.runJobs();
  expect(smtp.received.map(({ to }) => to)).toEqual([fine]);

  smtp.replyCodes.clear();
  await retryNow();
  expect(smtp.received.map(({ to }) => to)).toEqual([fine, delayed]);
  expect(await app.sql("SELECT status, body FROM mails WHERE subject = 'Accès' ORDER BY status")).toEqual([
    { status: 'REJECTED', body: null },
    { status: 'SENT', body: null },
    { status: 'SENT', body: null },
  ]);
});

test('a job that runs twice sends once', async () => {
  const { eventId } = await buildEvent(app);
  await (await app.user()).run(REGISTER, { eventId });
  await app.runJobs();
  await app.sql("UPDATE pgboss.job SET state = 'retry'");
  await retryNow();
  expect(smtp.received).toHaveLength(1);
});

test('a child with no address is reached through their guardian', async () => {
  const { eventId } = await buildEvent(app);
  const guardian = await app.user();
  await (await app.user({ email: null, guardian_id: guardian.id })).run(REGISTER, { eventId });
  await app.runJobs();
  expect(smtp.received.map(({ to }) => to)).toEqual([guardian.email]);
});
