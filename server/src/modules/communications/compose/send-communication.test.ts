import { randomUUID } from 'node:crypto';
import {
  buildCastCharacter,
  buildChild,
  buildColumn,
  buildEvent,
  buildQuestion,
  buildTier,
  joinTeam,
  messageOf,
  plain,
  send,
} from '../../../../test/harness/builders.js';
import { CANCEL, REGISTER, SEND } from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();
const message = { subject: 'Accès au site', content: 'Par le portail.\n\nÀ samedi !' };
const addresses = (people) => people.map(({ email, to }) => to ?? email).sort();

test('participants are those confirmed now: not those who wait or left', async () => {
  const { owner, eventId, players, registrations } = await buildEvent(app, {
    maxParticipants: 3,
    players: 5,
  });
  await players[0].run(CANCEL, { id: registrations[0].id });
  await app.discardMails();
  const sent = await owner.run(SEND, {
    input: { ...message, eventId, recipientType: 'PARTICIPANTS', isUrgent: true },
  });

  const mails = await app.mails();
  expect([sent.recipientCount, addresses(mails)]).toEqual([2, addresses(players.slice(1, 3))]);
  expect(mails[0]).toMatchObject({
    subject: '[Urgent] Accès au site',
    text: expect.stringContaining(message.content),
  });
  expect(await owner.run(`{ event(id: "${eventId}") { communications { id sender { id } } } }`)).toEqual({
    communications: [{ id: sent.id, sender: { id: owner.id } }],
  });
});

test('a retry leaves out someone who has given up their seat and now waits', async () => {
  const game = await buildEvent(app, { maxParticipants: 2, players: 3 });
  const { owner, eventId, players, registrations } = game;
  const { id } = await send(game);
  await app.sql("UPDATE mails SET status = 'FAILED' WHERE status = 'QUEUED'");
  await players[0].run(CANCEL, { id: registrations[0].id });
  expect((await players[0].run(REGISTER, { eventId })).status).toBe('WAITING_LIST');
  await app.discardMails();
  await owner.call('retryDeliveries', { id });
  expect(addresses(await app.mails())).toEqual([players[1].email]);
});

test('organizers are the team', async () => {
  const { owner, eventId } = await buildEvent(app, { players: 1 });
  const gameMaster = await app.user();
  await app.insert('team_members', { event_id: eventId, user_id: gameMaster.id, role: 'GAME_MASTER' });
  await owner.run(SEND, { input: { ...message, eventId, recipientType: 'ORGANIZERS' } });
  expect(addresses(await app.mails())).toEqual(addresses([owner, gameMaster]));
});

test('all users are the active accounts, and naming one’s own event gives no right to them', async () => {
  const { owner, eventId } = await buildEvent(app);
  const unverified = await app.user({ status: 'PENDING' });
  const input = { ...message, recipientType: 'ALL_USERS' };
  expect((await owner.attempt(SEND, { input: { ...input, eventId } })).code).toBe('FORBIDDEN');

  await (await app.user({ role: 'ADMIN' })).run(SEND, { input });
  const reached = addresses(await app.mails());
  expect([reached.includes(owner.email), reached.includes(unverified.email)]).toEqual([true, false]);
});

test.each([
  ['an empty audience', {}, 'recipientType'],
  ['a line break in the subject', { subject: 'a\nBcc: x@example.org' }, 'subject'],
  ['a blank message', { content: ' ' }, 'content'],
  ['an unknown variable', { content: 'Bonjour {{prenon}}' }, 'content'],
  ['an unclosed variable', { subject: 'Bonjour {{prénom}' }, 'subject'],
  ['a time that is past', { schedule: { daysBefore: 60 } }, 'schedule'],
  ['an SMS with no provider', { smsText: 'Orage' }, 'smsText'],
  ['no event', { eventId: null }, 'eventId'],
])('%s is refused on its field', async (_name, change, field) => {
  const { eventId } = await buildEvent(app);
  const admin = await app.user({ role: 'ADMIN' });
  const { fields } = await admin.attempt(SEND, {
    input: { ...message, eventId, recipientType: 'PARTICIPANTS', ...change },
  });
  expect(Object.keys(fields)).toEqual([field]);
});

test('each condition of a segment picks its people, for those who may see its data', async () => {
  const game = await buildEvent(app, { maxParticipants: 3 });
  const { owner, eventId } = game;
  const tierIds = [
    await buildTier(game, { name: 'PJ', priceCents: 3000 }),
    await buildTier(game, { name: 'PNJ' }),
  ];
  const join = async (name, tier) => {
    const user = await app.user({ first_name: name });
    return { user, id: (await user.run(REGISTER, { eventId, tierId: tierIds[tier] })).id };
  };
  const [ana, bob, cleo] = [
    await join('Ana', 0),
    await join('Bob', 1),
    await join('Cléo', 1),
    await join('Dan', 1),
  ];
  const questionId = await buildQuestion(game, { isRequired: true });
  await ana.user.call('saveAnswers', { registrationId: ana.id, answers: [{ questionId, values: ['Oui'] }] });
  const columnId = await buildColumn(game, 'Décharge', true);
  await owner.call('setTeamValues', { columnId, ids: [bob.id], isTicked: true });
  await buildCastCharacter(owner, eventId, ana.id, { name: 'Aliénor' });
  const { id: characterId } = await buildCastCharacter(owner, eventId, bob.id, { name: 'Orme' });
  const faction = await owner.call(
    'createFaction',
    { eventId, input: { name: 'Guet', members: [{ characterId }] } },
    'id',
  );
  await owner.call('publishSheets', { eventId });
  await bob.user.call('markSheetRead', (await bob.user.registration(bob.id, 'sheets { id }')).sheets[0]);
  await cleo.user.call('updateProfile', { input: { birthDate: '2011-01-01' } });
  await app.sql('UPDATE registrations SET checked_in_at = now() WHERE id = $1', [cleo.id]);
  const writer = await joinTeam(app, game, { role: 'ORGANIZER', areas: ['MESSAGES'] });
  const picked = async (user, segment) => {
    const { data, code } = await user.tryCall(
      'communicationPreview',
      messageOf(game, { recipientType: 'SEGMENT', segment }),
      'recipients { items { name } }',
    );
    return code ?? data.communicationPreview.recipients.items.map(({ name }) => name[0]).join('');
  };

  for (const [segment, forOwner, forWriter = forOwner] of [
    [{}, 'ABC'],
    [{ statuses: ['WAITING_LIST'] }, 'D'],
    [{ tierIds: [tierIds[1]] }, 'BC'],
    [{ flags: ['UNANSWERED'] }, 'BC'],
    [{ flags: ['GUARDIAN_CONSENT_MISSING'] }, 'C'],
    [{ flags: ['NOT_CHECKED_IN'] }, 'AB'],
    [{ flags: ['NOT_CHECKED_IN', 'UNANSWERED'] }, 'B'],
    [{ flags: ['AMOUNT_DUE'] }, 'A', 'FORBIDDEN'],
    [{ flags: ['SHEET_UNREAD'] }, 'A', 'FORBIDDEN'],
    [{ factionIds: [faction.id] }, 'B', 'FORBIDDEN'],
    [{ requirementIds: [columnId] }, 'AC', 'FORBIDDEN'],
    [{ requirementIds: [randomUUID()] }, 'VALIDATION', 'FORBIDDEN'],
  ])
    expect([segment, await picked(owner, segment), await picked(writer, segment)]).toEqual([
      segment,
      forOwner,
      forWriter,
    ]);

  const { id } = await send(game, { recipientType: 'SEGMENT', segment: { flags: ['AMOUNT_DUE'] } });
  expect(addresses(await app.mails())).toEqual([ana.user.email]);
  expect((await writer.tryCall('deliveries', { communicationId: id })).code).toBe('FORBIDDEN');
  for (const content of ['{{montant dû}}', '{{personnage}}', '{{colonne Décharge}}']) {
    const { fields } = await writer.tryCall('sendCommunication', messageOf(game, { content }));
    const { sample } = await writer.call(
      'communicationPreview',
      messageOf(game, { content }),
      'sample { content }',
    );
    expect([fields.content, sample.content]).toEqual([expect.stringContaining('demande l’accès'), content]);
  }
});

test('chosen people are those of the event, and the preview shows empty and unknown variables', async () => {
  const game = await buildEvent(app, { players: 3, maxParticipants: 2 });
  const { owner, players } = game;
  await players[0].call('setMutedMailTopics', { topics: ['ANNOUNCEMENTS'] });
  const chosen = { recipientType: 'CHOSEN', userIds: [players[0].id, players[2].id, (await app.user()).id] };
  const preview = await owner.call(
    'communicationPreview',
    messageOf(game, { ...chosen, content: '{{Prenom}} {{personnage}} {{cheval}}' }),
    'recipientCount mailCount problems emptyVariables { token recipientCount } sample { content }',
  );
  expect(preview).toEqual({
    recipientCount: 2,
    mailCount: 1,
    problems: ['La variable {{cheval}} n’existe pas.'],
    emptyVariables: [{ token: '{{personnage}}', recipientCount: 2 }],
    sample: { content: 'Maud ⟨personnage\u00a0: vide⟩ {{cheval}}' },
  });
  await send(game, chosen);
  expect(addresses(await app.mails())).toEqual([players[2].email]);
});

test('a template for any event is offered an event’s variables, and no team’s column', async () => {
  const game = await buildEvent(app);
  await buildColumn(game, 'Dortoir');
  const offered = async (ofAnyEvent) =>
    (await game.owner.call('messageVariables', { eventId: game.eventId, ofAnyEvent }, 'token')).map(
      ({ token }) => token,
    );
  const [own, common] = [await offered(false), await offered(true)];
  expect(common).toEqual(expect.arrayContaining(['{{prénom}}', '{{événement}}', '{{personnage}}']));
  expect(own.filter((token) => !common.includes(token))).toEqual(['{{colonne Dortoir}}']);
});

test('a double click sends once, and an undone message stays as a draft', async () => {
  const game = await buildEvent(app, { players: 1 });
  const { owner } = game;
  const mailedAfter = async (seconds) => {
    app.advance({ seconds });
    await app.sweep();
    return (await app.mails()).length;
  };
  const click = { id: randomUUID(), recipientType: 'SEGMENT', segment: { flags: ['NOT_CHECKED_IN'] } };
  const clicks = [...(await Promise.all([send(game, click), send(game, click)])), await send(game, click)];
  expect([clicks, await mailedAfter(0)]).toEqual([Array(3).fill({ id: click.id, status: 'SENT' }), 1]);
  expect(
    (await owner.tryCall('sendCommunication', messageOf(game, { ...click, content: 'Autre' }))).code,
  ).toBe('INVALID_STATE');

  const { id } = await send(game, { isUndoable: true });
  const secondsLeft = async () => (await owner.call('communication', { id }, 'secondsLeft')).secondsLeft;
  expect([await secondsLeft(), await mailedAfter(9), await secondsLeft()]).toEqual([10, 0, 1]);
  const { status, version } = await owner.call('cancelCommunication', { id }, 'status version');
  expect([status, await secondsLeft(), await mailedAfter(60)]).toEqual(['DRAFT', null, 0]);
  const save = () => owner.tryCall('saveCommunicationDraft', messageOf(game, { id, version, content: '{{' }));
  expect([(await save()).code, (await save()).code]).toEqual([undefined, 'CONFLICT']);

  await send(game, { id, version: version + 1, isUndoable: true });
  app.advance({ seconds: 10 });
  await Promise.all([app.sweep(), owner.call('releaseCommunication', { id })]);
  expect([await mailedAfter(0), (await owner.tryCall('cancelCommunication', { id })).code]).toEqual([
    1,
    'INVALID_STATE',
  ]);
});

test('a parent reads a child’s copy when it differs, and the figures count what left and was read', async () => {
  const game = await buildEvent(app, { players: 2 });
  const {
    owner,
    eventId,
    players: [parent],
  } = game;
  await parent.call('register', { eventId, childId: await buildChild(parent) });
  await send(game, { subject: 'Pour tous' });
  // Past midnight in Paris, though not in UTC.
  app.now = new Date('2027-03-11T23:30:00Z');
  await send(game, { subject: 'Pour {{prénom}}' });
  await app.mails();
  const { items } = await parent.call('announcements', {}, 'items { id subject child { firstName } }');
  expect(items.map(({ subject, child }) => plain(`${subject} ${child?.firstName}`)).sort()).toEqual([
    'Pour Léa Léa',
    'Pour Maud undefined',
    'Pour tous undefined',
  ]);
  const ids = items.filter(({ subject }) => subject !== 'Pour Léa').map(({ id }) => id);
  expect(await parent.call('markAnnouncementsRead', { ids }, 'announcements')).toEqual({ announcements: 1 });

  const stats = (days) =>
    owner.call(
      'communicationStats',
      { eventId, days },
      'messageCount tally { recipients read mail { accepted } } days { day recipients read }',
    );
  expect(await stats(3)).toEqual({
    messageCount: 2,
    tally: { recipients: 6, read: 3, mail: { accepted: 6 } },
    days: [
      { day: '2027-03-10', recipients: 3, read: 2 },
      { day: '2027-03-11', recipients: 0, read: 0 },
      { day: '2027-03-12', recipients: 3, read: 1 },
    ],
  });
  expect((await stats(2)).messageCount).toBe(1);
});

test('with no provider, the SMS switch says why it stays off', async () => {
  const { owner, eventId } = await buildEvent(app);
  const { smsUnavailableReason } = await owner.call(
    'communicationSettings',
    { eventId },
    'smsUnavailableReason',
  );
  const { fields } = await owner.tryCall('updateCommunicationSettings', {
    eventId,
    input: { smsNotifications: true },
  });
  expect([smsUnavailableReason, fields]).toEqual([
    expect.stringContaining('Brevo'),
    { smsNotifications: smsUnavailableReason },
  ]);
});
