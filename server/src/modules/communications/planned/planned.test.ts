import {
  buildCastCharacter,
  buildColumn,
  buildEvent,
  configure,
  joinTeam,
  messageOf,
  send,
} from '../../../../test/harness/builders.js';
import { CANCEL, REGISTER } from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

async function mailsAt(time) {
  app.now = new Date(time);
  await Promise.all([app.sweep(), app.sweep()]);
  return app.mails();
}

const recipientsAt = async (time, subject) =>
  (await mailsAt(time))
    .filter((mail) => mail.subject === subject)
    .map(({ to }) => to)
    .sort();

async function sweptAt(time) {
  return (await mailsAt(time))
    .filter(({ subject }) => subject.startsWith('Rappel'))
    .map(({ text }) => /Texte \w+/.exec(text)[0]);
}

test('an automatic reminder leaves once, at the same clock time, unless it is overdue or the event cancelled', async () => {
  const eventDate = '2027-03-30T12:00:00Z';
  const [game, cancelled] = [
    await buildEvent(app, { players: 1, eventDate }),
    await buildEvent(app, { players: 1, eventDate }),
  ];
  const plan = ({ owner, eventId }, name, daysBefore, isAutomated) =>
    owner.call(
      'createReminder',
      { eventId, input: { message: `Texte ${name}`, daysBefore, isAutomated } },
      'id dueAt',
    );
  const { dueAt } = await plan(game, 'auto', 7, true);
  const manual = await plan(game, 'manuel', 7, false);
  await plan(game, 'tardif', 9, true);
  await plan(cancelled, 'annule', 7, true);
  await cancelled.owner.call('cancelEvent', { id: cancelled.eventId });

  expect(dueAt).toBe('2027-03-23T13:00:00.000Z');
  expect([
    await sweptAt('2027-03-23T12:59:00Z'),
    await sweptAt(dueAt),
    await sweptAt('2027-03-23T14:00:00Z'),
  ]).toEqual([[], ['Texte auto'], []]);
  expect(await game.owner.call('sendReminder', { id: manual.id }, 'sentAt')).toEqual({
    sentAt: app.now.toISOString(),
  });
  await game.owner.call('sendReminder', { id: manual.id });
  expect(await sweptAt(app.now)).toEqual(['Texte manuel']);
});

test('templates are edited and ordered, never for all users, and copied only by those who read them', async () => {
  const game = await buildEvent(app);
  const { owner, eventId } = game;
  const create = (input) =>
    owner.tryCall('createMessageTemplate', { eventId, input: { content: 'Bonjour', ...input } }, 'id');
  const [first, second] = [await create({ title: 'A' }), await create({ title: 'B' })].map(
    ({ data }) => data.createMessageTemplate.id,
  );
  expect(Object.keys((await create({ title: 'C', audiences: ['ALL_USERS'] })).fields)).toEqual([
    'audiences.0',
  ]);
  await owner.call('updateMessageTemplate', { id: first, input: { title: 'Z' } });
  await owner.call('reorderMessages', { eventId, ids: [second, first] });
  const copiedBy = async (user) =>
    (await user.call('duplicateEvent', { id: eventId }, 'messageTemplates { title }')).messageTemplates;
  expect(await copiedBy(owner)).toEqual([{ title: 'B' }, { title: 'Z' }]);
  expect(await copiedBy(await joinTeam(app, game, { role: 'ORGANIZER', areas: ['STORY'] }))).toEqual([]);
});

test('« 7 days before » follows the event over a clock change, once, to those who are still confirmed', async () => {
  const game = await buildEvent(app, { players: 8, maxParticipants: 5, eventDate: '2027-03-27T13:00:00Z' });
  const { owner, eventId, players, registrations } = game;
  const cancel = (index) => players[index].run(CANCEL, { id: registrations[index].id });
  await cancel(7);
  const subject = 'Adresse du site';
  expect(await owner.call('communicationPreview', messageOf(game), 'recipientCount')).toEqual({
    recipientCount: 5,
  });
  const { id, dueAt } = await send(game, { subject, schedule: { daysBefore: 7, time: '09:30' } }, 'id dueAt');
  expect(dueAt).toBe('2027-03-20T08:30:00.000Z');
  await cancel(0);
  const moveTo = (eventDate) => owner.call('updateEvent', { id: eventId, input: { eventDate } });
  // Seven days before is the morning when summer time starts.
  await moveTo('2027-04-04T12:00:00Z');

  expect([await recipientsAt(dueAt, subject), await recipientsAt('2027-03-28T07:29:59Z', subject)]).toEqual([
    [],
    [],
  ]);
  expect(await recipientsAt('2027-03-28T07:30:00Z', subject)).toEqual(
    players
      .slice(1, 5)
      .map(({ email }) => email)
      .sort(),
  );
  await moveTo('2027-04-11T12:00:00Z');
  expect(await recipientsAt('2027-04-04T07:30:00Z', subject)).toEqual([]);
  expect(await owner.call('communication', { id }, 'status recipientCount')).toEqual({
    status: 'SENT',
    recipientCount: 4,
  });
});

test('a scheduled message is held back when cancelled, paused, overdue, or without its event or its author', async () => {
  const [game, cancelled] = [await buildEvent(app, { players: 1 }), await buildEvent(app, { players: 1 })];
  const { owner, eventId } = game;
  const at = '2027-03-15T09:00:00Z';
  const plan = async (from, input = {}) =>
    (await send(from, { subject: 'Prévu', schedule: { at }, ...input })).id;
  const outcome = async (id, reader = owner) =>
    Object.values(await reader.call('communication', { id }, 'status skipReason')).join(' ');
  const leaver = await joinTeam(app, game, { role: 'ORGANIZER' });
  const campaign = await owner.call('createCampaign', { eventId, name: 'Teasers' }, 'id');
  const [withdrawn, overdue, orphan, paused, pointless] = [
    await plan(game),
    await plan(game, { schedule: { at: '2027-03-14T09:00:00Z' } }),
    await plan({ eventId, owner: leaver }),
    await plan(game, { campaignId: campaign.id }),
    await plan(cancelled),
  ];
  await owner.call('cancelCommunication', { id: withdrawn });
  await owner.call('updateCampaign', { ...campaign, isPaused: true });
  await app.sql('DELETE FROM team_members WHERE user_id = $1', [leaver.id]);
  await cancelled.owner.call('cancelEvent', { id: cancelled.eventId });
  await app.discardMails();

  expect((await mailsAt(at)).map(({ to, subject }) => [to, subject])).toEqual(
    Array(2).fill([owner.email, 'Message non envoyé – La Trêve']),
  );
  expect(await outcome(withdrawn)).toBe('CANCELLED ');
  expect(await outcome(overdue)).toMatch(/^SKIPPED .*24/);
  expect(await outcome(orphan)).toMatch(/^SKIPPED .*plus le droit/);
  expect(await outcome(pointless, cancelled.owner)).toMatch(/^SKIPPED .*annulé/);
  expect(await outcome(paused)).toBe('SCHEDULED ');
  await owner.call('updateCampaign', { ...campaign, isPaused: false });
  expect(await recipientsAt(at, 'Prévu')).toEqual([game.players[0].email]);
});

test('a campaign keeps its description until it is changed or emptied', async () => {
  const { owner, eventId } = await buildEvent(app);
  const { id } = await owner.call(
    'createCampaign',
    { eventId, name: 'Rumeurs', description: 'En jeu' },
    'id',
  );
  const after = async (changes) =>
    (await owner.call('updateCampaign', { id, ...changes }, 'description')).description;
  expect(await after({ isPaused: true })).toBe('En jeu');
  expect(await after({ description: 'Hors jeu' })).toBe('Hors jeu');
  expect(await after({ description: '' })).toBeNull();
});

test('a copy’s reminder follows the copy’s date, and the original’s stays', async () => {
  const { owner, eventId } = await buildEvent(app, { players: 1, eventDate: '2027-06-12T12:00:00Z' });
  const input = { message: 'Texte copie', daysBefore: 2, isAutomated: true };
  await owner.call('sendReminder', await owner.call('createReminder', { eventId, input }, 'id'));
  const copy = await owner.call(
    'duplicateEvent',
    { id: eventId, input: { eventDate: '2028-01-14T18:00:00Z' } },
    'reminders { dueAt sentAt }',
  );
  expect([copy, await owner.event(eventId, 'reminders { dueAt }')]).toEqual([
    { reminders: [{ dueAt: '2028-01-12T18:00:00.000Z', sentAt: null }] },
    { reminders: [{ dueAt: '2027-06-10T12:00:00.000Z' }] },
  ]);
});

test.each([true, false])('automatic messages follow their switches: %s', async (isOn) => {
  const game = await buildEvent(app);
  const { owner, eventId } = game;
  await configure(game, { autoReminders: isOn, welcomeMessages: isOn, assignmentNotifications: isOn });
  await owner.call('createMessageTemplate', {
    eventId,
    input: { type: 'WELCOME', title: 'Bienvenue {{prénom}}', content: 'Entrez.' },
  });
  const { dueAt } = await owner.call(
    'createReminder',
    { eventId, input: { message: 'Texte', daysBefore: 7, isAutomated: true } },
    'dueAt',
  );
  const player = await app.user();
  const first = await player.run(REGISTER, { eventId });
  await app.runJobs();
  await player.run(CANCEL, first);
  await buildCastCharacter(owner, eventId, (await player.run(REGISTER, { eventId })).id, { name: 'Orme' });
  await owner.call('publishSheets', { eventId });

  const automatic = (await mailsAt(dueAt)).flatMap(
    ({ subject }) => /^(Bienvenue Maud|Rappel|Votre fiche)/.exec(subject)?.[0] ?? [],
  );
  expect(automatic.sort()).toEqual(isOn ? ['Bienvenue Maud', 'Rappel', 'Votre fiche'] : []);
});

test('no welcome is taken from a template for the team, nor sent once the game is over', async () => {
  const { owner, eventId } = await buildEvent(app);
  for (const [title, audience] of [
    ['Bienvenue en coulisses', 'ORGANIZERS'],
    ['Bienvenue en jeu', 'PARTICIPANTS'],
  ])
    await owner.call('createMessageTemplate', {
      eventId,
      input: { type: 'WELCOME', title, content: 'Entrez.', audiences: [audience] },
    });
  const welcomes = async () =>
    (await app.mails()).map(({ subject }) => subject).filter((subject) => subject.startsWith('Bienvenue'));
  await (await app.user()).run(REGISTER, { eventId });
  expect(await welcomes()).toEqual(['Bienvenue en jeu']);
  await (await app.user()).run(REGISTER, { eventId });
  app.advance({ days: 60 });
  expect(await welcomes()).toEqual([]);
});

test('a reminder is switched off, but not on, by someone who may not use its variables', async () => {
  const game = await buildEvent(app);
  await buildColumn(game, 'Dortoir');
  const input = { message: '{{colonne Dortoir}}', daysBefore: 2, isAutomated: true };
  const { id } = await game.owner.call('createReminder', { eventId: game.eventId, input }, 'id');
  const writer = await joinTeam(app, game, { role: 'ORGANIZER', areas: ['MESSAGES'] });
  const turn = async (isAutomated) =>
    (await writer.tryCall('updateReminder', { id, input: { isAutomated } })).code;
  expect([await turn(false), await turn(true)]).toEqual([undefined, 'VALIDATION']);
});

test('a reminder whose column is gone says so', async () => {
  const game = await buildEvent(app, { players: 1 });
  const { owner, eventId } = game;
  const id = await buildColumn(game, 'Dortoir');
  const input = { message: 'Texte {{colonne Dortoir}}', daysBefore: 2, isAutomated: true };
  const { dueAt } = await owner.call('createReminder', { eventId, input }, 'dueAt');
  await owner.call('deleteTeamColumn', { id });
  await mailsAt(dueAt);
  expect((await owner.event(eventId, 'reminders { sentAt skipReason }')).reminders).toEqual([
    { sentAt: null, skipReason: 'La variable {{colonne Dortoir}} n’existe pas.' },
  ]);
});

test('an event’s settings win over the platform’s, and seat mail is signed and sent whatever the switch', async () => {
  const game = await buildEvent(app);
  const { owner, eventId } = game;
  const platform = { owner: await app.user({ role: 'ADMIN' }), eventId: null };
  await configure(platform, {
    emailNotifications: false,
    senderName: 'La Fédé',
    signature: 'Le bureau',
    replyTo: 'bureau@example.org',
  });
  await configure(game, { senderName: 'Les Veilleurs' });
  const player = await app.user();
  await player.run(REGISTER, { eventId });
  await send(game);
  const signed = { from: { value: [{ name: 'Les Veilleurs' }] }, text: expect.stringContaining('Le bureau') };
  expect(await app.mails()).toMatchObject([{ ...signed, subject: 'Inscription confirmée – La Trêve' }]);
  expect(await player.call('announcements', {}, 'total')).toEqual({ total: 1 });

  await configure(game, { emailNotifications: true, replyTo: 'orga@example.org' });
  await send(game);
  expect(await app.mails()).toMatchObject([{ ...signed, replyTo: { text: 'orga@example.org' } }]);
  expect(
    await owner.call('resetCommunicationSettings', { eventId }, 'senderName emailNotifications replyTo'),
  ).toEqual({
    senderName: 'La Fédé',
    emailNotifications: false,
    replyTo: null,
  });
  await configure(platform, { emailNotifications: null, senderName: null, signature: null, replyTo: null });
});
