import { buildAdmin } from '../../../test/harness/administration.js';
import { startBrevoDouble } from '../../../test/harness/brevo-double.js';
import { buildChild, buildEvent, configure, messageOf, send } from '../../../test/harness/builders.js';
import { useApp } from '../../../test/harness/test-app.js';
import { LIMITS } from '../../kernel/limits.js';
import { fitSms } from './sms-text.js';

let brevo;
const app = useApp(async () => {
  brevo = await startBrevoDouble();
  return { ...brevo.environment, SMS_SENDER: 'Veilleurs', LOG_LEVEL: 'silent' };
});
afterEach(() => brevo.faults.clear());
afterAll(() => brevo.stop());

const numberOf = (index) => `3363998000${index}`;

/** Each player has agreed to SMS, and is named by their index. */
async function buildTextedEvent(players) {
  const game = await buildEvent(app, { players });
  await configure(game, { smsNotifications: true });
  for (const [index, player] of game.players.entries()) {
    await player.call('updateProfile', { input: { phone: `06 39 98 00 0${index}`, lastName: `N${index}` } });
    await player.call('setSmsConsent', { isGiven: true });
  }
  return game;
}

async function texted() {
  await app.retryJobs();
  return brevo.requests.splice(0);
}

async function recordOf({ owner }, { id }) {
  const { items } = await owner.call(
    'deliveries',
    { communicationId: id },
    'items { sms { status reason } }',
  );
  return items.map(({ sms }) => `${sms.status} ${sms.reason}`);
}

test.each([
  ['é'.repeat(160), 1, false],
  ['é'.repeat(161), 2, false],
  ['€'.repeat(81), 2, false],
  ['L’œuf «\u00a0dur\u00a0»…', 1, false],
  ['ê'.repeat(70), 1, true],
  ['ê'.repeat(135), 3, true],
])('segments are counted as they are billed: case %#', (text, segments, isUnicode) => {
  expect(fitSms(text)).toMatchObject({ segments, isUnicode });
});

test('an SMS goes to those who agreed, once per phone, at the cost shown first', async () => {
  const game = await buildTextedEvent(2);
  const { owner, eventId, players } = game;
  await players[0].call('register', { eventId, childId: await buildChild(players[0]) });
  await players[1].call('setSmsConsent', { isGiven: false });
  const input = { smsText: `L’entrée de {{événement}} ${'a'.repeat(60)}` };
  expect(
    await owner.call('communicationPreview', messageOf(game, input), 'recipientCount smsCount smsSegments'),
  ).toEqual({
    recipientCount: 3,
    smsCount: 1,
    smsSegments: 2,
  });
  await send(game, input);
  expect(await texted()).toEqual([
    {
      sender: 'Veilleurs',
      recipient: numberOf(0),
      content: `L'entrée de La Trêve ${'a'.repeat(60)}`,
      type: 'transactional',
      unicodeEnabled: true,
    },
  ]);
  expect(await owner.call('communicationStats', { eventId }, 'smsSegments')).toEqual({ smsSegments: 2 });

  await owner.call('resetCommunicationSettings', { eventId });
  expect((await owner.tryCall('sendCommunication', messageOf(game, input))).fields.smsText).toMatch(
    /désactivés/,
  );
  expect((await owner.tryCall('setSmsConsent', { isGiven: true })).message).toMatch(/numéro/);
});

test('each failure is named, and only what the provider surely did not take is sent again', async () => {
  const faults = [400, 401, 402, 429, 503, 'hang up'];
  const game = await buildTextedEvent(faults.length);
  for (const [index, fault] of faults.entries()) brevo.faults.set(numberOf(index), () => fault);
  const message = await send(game, { smsText: 'Orage' });
  const numbers = async () => (await texted()).map(({ recipient }) => recipient).sort();
  expect(await numbers()).toHaveLength(6);
  expect(await recordOf(game, message)).toEqual(
    [
      /^FAILED .*numéro/,
      /^FAILED .*clé/,
      /^FAILED .*crédit/,
      /^QUEUED .*surchargé/,
      /^QUEUED/,
      /^FAILED .*peut-être parti/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  brevo.faults.clear();
  expect(await numbers()).toEqual([3, 4].map(numberOf));
  await game.owner.call('retryDeliveries', message);
  expect(await numbers()).toEqual([0, 1, 2, 5].map(numberOf));
  expect(await recordOf(game, message)).toEqual(Array(6).fill('ACCEPTED null'));
});

test('an SMS whose worker never came back is not sent a second time', async () => {
  const game = await buildTextedEvent(1);
  const message = await send(game, { smsText: 'Orage' });
  let record;
  // While the first request waits for its answer, the queue gives the job to another worker.
  brevo.faults.set(numberOf(0), async () => {
    brevo.faults.clear();
    await app.sql("UPDATE pgboss.job SET state = 'retry' WHERE name = 'deliver-sms' AND state = 'active'");
    await app.retryJobs();
    record = await recordOf(game, message);
  });
  expect([(await texted()).length, record]).toEqual([
    1,
    [expect.stringMatching(/^FAILED .*peut-être parti/)],
  ]);
});

test('an SMS whose job an admin gives up no longer waits, and loses its text', async () => {
  const game = await buildTextedEvent(1);
  brevo.faults.set(numberOf(0), () => 429);
  const message = await send(game, { smsText: 'Orage' });
  await texted();
  await app.sql("UPDATE pgboss.job SET state = 'failed' WHERE name = 'deliver-sms' AND state = 'retry'");
  const [job] = await app.sql("SELECT id FROM pgboss.job WHERE name = 'deliver-sms' AND state = 'failed'");
  await (await buildAdmin(app)).call('discardJob', job);
  expect(await recordOf(game, message)).toEqual([expect.stringMatching(/^FAILED .*surchargé/)]);
  expect(await app.sql('SELECT text FROM sms_messages WHERE event_id = $1', [game.eventId])).toEqual([
    { text: null },
  ]);
});

test('an SMS that waits is dropped once its consent is withdrawn', async () => {
  const game = await buildTextedEvent(1);
  const message = await send(game, { smsText: 'Orage' });
  await game.players[0].call('setSmsConsent', { isGiven: false });
  expect([await texted(), await recordOf(game, message)]).toEqual([
    [],
    [expect.stringMatching(/^NOT_SENT .*accepté/)],
  ]);
});

test('an event has a limit per day, over which a scheduled message leaves without its SMS', async () => {
  const game = await buildTextedEvent(1);
  const input = { smsText: 'Orage' };
  await send(game, input);
  await texted();
  await app.sql('UPDATE sms_messages SET segments = $2 WHERE event_id = $1', [
    game.eventId,
    LIMITS.smsSegmentsPerDay,
  ]);
  expect((await game.owner.tryCall('sendCommunication', messageOf(game, input))).fields.smsText).toMatch(
    /il en reste 0/,
  );
  const scheduled = await send(game, { ...input, schedule: { at: '2027-03-10T10:00:00Z' } });
  app.advance({ hours: 1 });
  await app.sweep();
  expect([await texted(), await recordOf(game, scheduled)]).toEqual([
    [],
    [expect.stringMatching(/^NOT_SENT .*limite/)],
  ]);
  app.advance({ hours: 23 });
  await send(game, input);
  expect(await texted()).toHaveLength(1);
});

test.each([true, false])(
  'a cancellation is told by SMS under the switch of urgent alerts: %s',
  async (urgentAlerts) => {
    const game = await buildTextedEvent(1);
    await configure(game, { urgentAlerts });
    await game.owner.call('cancelEvent', { id: game.eventId });
    expect(await texted()).toMatchObject(
      urgentAlerts ? [{ content: expect.stringContaining('"La Trêve" est annulé') }] : [],
    );
  },
);
