import {
  buildCastCharacter,
  buildChild,
  buildColumn,
  buildEvent,
  configure,
  messageOf,
  plain,
  send,
} from '../../../test/harness/builders.js';
import { CANCEL, REGISTER } from '../../../test/harness/operations.js';
import { startSmtpDouble } from '../../../test/harness/smtp-double.js';
import { useApp } from '../../../test/harness/test-app.js';

let smtp;
const app = useApp(async () => {
  smtp = await startSmtpDouble();
  return { SMTP_URL: smtp.url, PUBLIC_URL: 'https://gn.example.org', MAIL_RATE: '5', LOG_LEVEL: 'silent' };
});
beforeEach(async () => {
  smtp.received.splice(0);
  // The clock goes back for each test, and the throttle would count the mails of the others.
  await app.sql('UPDATE mails SET tried_at = NULL');
});
afterAll(() => smtp.stop());

async function delivered() {
  await app.runJobs();
  return smtp.received.splice(0);
}

const recipientsOf = (mails) => mails.map(({ to }) => to).sort();
const headerOf = ({ headerLines }, name) => headerLines.find(({ key }) => key === name)?.line;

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

test('each player gets a mail of their own, with their own values and nobody else’s', async () => {
  const game = await buildEvent(app, { priceCents: 4500 });
  const { owner, eventId } = game;
  const [zoe, yann] = [await app.user({ first_name: 'Zoé' }), await app.user({ first_name: 'Yann' })];
  const columnId = await buildColumn(game, 'Dortoir');
  const cast = async (player, name, text) => {
    const { id } = await player.run(REGISTER, { eventId });
    await owner.call('setTeamValues', { columnId, ids: [id], text });
    return [id, (await buildCastCharacter(owner, eventId, id, { name })).id];
  };
  const [registrationId, published] = await cast(zoe, 'Dame Aliénor', 'Grange *nord*');
  await cast(yann, 'Frère Orme', 'Pigeonnier');
  await owner.call('publishSheets', { eventId, characterIds: [published] });
  await owner.call('addLedgerLine', { registrationId, input: { kind: 'DISCOUNT', amountCents: 1500 } });
  await configure(game, { senderName: 'Les Veilleurs d’Été', signature: 'À bientôt <3' });
  await app.discardMails();
  await send(game, {
    subject: 'Ça approche, {{prénom}}',
    format: 'MARKDOWN',
    content:
      '**Rôle** ({{personnage}}), lit ({{colonne Dortoir}}), reste {{montant dû}}\n\n<img src=x> [piège](javascript:x) ![a](https://example.org/a.png)',
  });

  const mails = await delivered();
  const [hers, his] = [zoe, yann].map(({ email }) => mails.find(({ to }) => to === email));
  expect([mails.length, hers.envelopeTo, his.envelopeTo]).toEqual([2, [zoe.email], [yann.email]]);
  expect(hers).toMatchObject({
    subject: 'Ça approche, Zoé',
    from: { value: [{ name: 'Les Veilleurs d’Été', address: 'coulisses@gn.example.org' }] },
    replyTo: { value: [{ address: owner.email }] },
  });
  expect(plain(hers.text)).toMatch(
    /^Rôle \(Dame Aliénor\), lit \(Grange \*nord\*\), reste 30(,00)? €.*À bientôt <3/,
  );
  expect(plain(his.text)).toMatch(/^Rôle \(\), lit \(Pigeonnier\), reste 45/);
  expect(hers.html).toMatch(/<strong>Rôle<\/strong>.*Grange \*nord\*[^]*&lt;img src=x&gt;/);
  expect(hers.html).not.toMatch(/<img|href="javascript/);
  expect(JSON.stringify(hers)).not.toMatch(new RegExp(`Yann|Orme|Pigeonnier|${yann.id}`));
  expect(JSON.stringify(his)).not.toMatch(new RegExp(`Zoé|Orme|Aliénor|Grange|${zoe.id}`));
});

test('a line break in a name or a value adds no header', async () => {
  const game = await buildEvent(app);
  const player = await app.user({ first_name: 'Zoé\r\nBcc: autre@example.org\r\nX-Forged: 1' });
  await player.run(REGISTER, { eventId: game.eventId });
  await app.discardMails();
  await send(game, { subject: 'Pour {{prénom}}' });
  const [mail] = await delivered();
  expect([mail.envelopeTo, mail.subject, headerOf(mail, 'bcc'), headerOf(mail, 'x-forged')]).toEqual([
    [player.email],
    'Pour Zoé Bcc: autre@example.org X-Forged: 1',
    undefined,
    undefined,
  ]);
  const { fields } = await game.owner.tryCall('updateCommunicationSettings', {
    eventId: game.eventId,
    input: { senderName: 'a\nBcc: x@example.org', replyTo: 'a@example.org, b@example.org' },
  });
  expect(Object.keys(fields)).toEqual(['senderName', 'replyTo']);
});

test('a temporary failure is retried until the attempts run out, a final one never, and neither stops the rest', async () => {
  const game = await buildEvent(app, { players: 5 });
  const { owner, players, registrations } = game;
  const [fine, delayed, unknown, full, leaver] = players.map(({ email }) => email);
  for (const [index, { id }] of players.entries())
    await app.sql('UPDATE users SET last_name = $2 WHERE id = $1', [id, index]);
  smtp.replyCodes.set(delayed, 451).set(unknown, 550).set(full, 452).set(leaver, 550);
  const { id } = await send(game);
  const record = async () =>
    (await owner.call('deliveries', { communicationId: id }, 'items { mail { status reason } }')).items.map(
      ({ mail }) => plain(`${mail.status} ${mail.reason}`),
    );
  expect(recipientsOf(await delivered())).toEqual([fine]);
  expect((await record())[1]).toMatch(/^QUEUED .*451.*nouvel essai/);

  smtp.replyCodes.delete(delayed);
  smtp.replyCodes.delete(unknown);
  for (let attempt = 2; attempt <= 14; attempt++) {
    app.advance({ minutes: 2 });
    await app.retryJobs();
  }
  expect(recipientsOf(await delivered())).toEqual([delayed]);
  expect(await record()).toEqual(
    [/^ACCEPTED null/, /^ACCEPTED null/, /^FAILED Adresse inconnue/, /^FAILED .*452.*épuisés/, /^FAILED/].map(
      (pattern) => expect.stringMatching(pattern),
    ),
  );
  expect(await app.sql('SELECT id FROM mails WHERE body IS NOT NULL')).toEqual([]);

  smtp.replyCodes.clear();
  await players[4].run(CANCEL, { id: registrations[4].id });
  await app.discardMails();
  await Promise.all([1, 2].map(() => owner.tryCall('retryDeliveries', { id })));
  expect(recipientsOf(await delivered())).toEqual([unknown, full].sort());
  expect(await owner.call('communication', { id }, 'tally { mail { queued accepted failed } }')).toEqual({
    tally: { mail: { queued: 0, accepted: 4, failed: 1 } },
  });
});

test('a mailing is throttled, an urgent one overtakes it, and account mail does not wait', async () => {
  const game = await buildEvent(app, { players: 7 });
  const subjects = async () => (await delivered()).map(({ subject }) => subject).sort();
  await send(game);
  expect(await subjects()).toEqual(Array(5).fill('Accès'));

  await send(game, { subject: 'Orage', isUrgent: true });
  await app.guest.call('requestPasswordReset', { email: game.owner.email });
  app.advance({ seconds: 59 });
  expect(await subjects()).toEqual([expect.stringMatching(/mot de passe/)]);
  app.advance({ seconds: 1 });
  expect(await subjects()).toEqual(Array(5).fill('[Urgent] Orage'));
  app.advance({ minutes: 1 });
  expect(await subjects()).toEqual(['[Urgent] Orage', '[Urgent] Orage', 'Accès', 'Accès'].sort());
});

test('one click stops the announcements, for a child too, but not seat mail or urgent alerts', async () => {
  const game = await buildEvent(app, { players: 1 });
  const {
    eventId,
    players: [parent],
  } = game;
  await parent.call('register', { eventId, childId: await buildChild(parent) });
  await app.discardMails();
  const reached = async (input?) => {
    app.advance({ minutes: 1 });
    await send(game, input);
    return delivered();
  };
  const mail = (await reached()).find(({ text }) => text.includes('Léa'));
  const [, path] = /^List-Unsubscribe:\s+<https:\/\/gn\.example\.org(\S+)>$/.exec(
    headerOf(mail, 'list-unsubscribe'),
  );
  expect(headerOf(mail, 'list-unsubscribe-post')).toBe('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
  expect([mail.text, mail.html]).toEqual([expect.stringContaining(path), expect.stringContaining(path)]);
  const post = async (to, body?) =>
    (await fetch(app.url + to, { method: 'POST', body, redirect: 'manual' })).status;

  expect(await (await fetch(app.url + path)).text()).toContain('Me désabonner');
  expect([await post(`${path}x`), await post(`/unsubscribe/${parent.id}`)]).toEqual([404, 404]);
  expect(await reached()).toHaveLength(2);
  for (const body of [new FormData(), new URLSearchParams()]) {
    body.set('List-Unsubscribe', 'One-Click');
    expect([await post(`${path}/undo`), (await reached()).length]).toEqual([200, 2]);
    expect([await post(path, body), (await reached()).length]).toEqual([200, 0]);
  }

  expect(await reached({ isUrgent: true })).toHaveLength(2);
  await configure(game, { urgentAlerts: false });
  expect(await reached({ isUrgent: true })).toEqual([]);
  await parent.run(REGISTER, { eventId: (await buildEvent(app)).eventId });
  const [seat] = await delivered();
  expect([seat.to, headerOf(seat, 'list-unsubscribe')]).toEqual([parent.email, undefined]);
});

test('a test goes to its author alone, as the chosen player would get it', async () => {
  const game = await buildEvent(app, { players: 1 });
  const { owner, eventId } = game;
  const zoe = await app.user({ first_name: 'Zoé' });
  await zoe.run(REGISTER, { eventId });
  await app.discardMails();
  await owner.call('sendTestCommunication', {
    ...messageOf(game, { subject: 'Pour {{prénom}}' }),
    asUserId: zoe.id,
  });
  expect(await delivered()).toMatchObject([{ envelopeTo: [owner.email], subject: '[Test] Pour Zoé' }]);
  expect(await zoe.call('announcements', {}, 'total')).toEqual({ total: 0 });
});

test('a job that runs twice sends once', async () => {
  const { eventId } = await buildEvent(app);
  await (await app.user()).run(REGISTER, { eventId });
  await app.runJobs();
  await app.sql("UPDATE pgboss.job SET state = 'retry'");
  await app.retryJobs();
  expect(smtp.received).toHaveLength(1);
});

test('a child with no address is reached through their guardian', async () => {
  const { eventId } = await buildEvent(app);
  const guardian = await app.user();
  await (await app.user({ email: null, guardian_id: guardian.id })).run(REGISTER, { eventId });
  await app.runJobs();
  expect(smtp.received.map(({ to }) => to)).toEqual([guardian.email]);
});
