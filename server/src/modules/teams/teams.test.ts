import { buildEvent, joinTeam } from '../../../test/harness/builders.js';
import * as op from '../../../test/harness/operations.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();

const invite = ({ owner, eventId }, email, input = { role: 'GAME_MASTER' }) =>
  owner.attempt(op.INVITE_TEAM_MEMBER, { eventId, email, input });
const memberId = async ({ owner, eventId }) => (await owner.event(eventId, 'team { id }')).team[0].id;

describe('an invitation to the team', () => {
  test('looks the same with or without an account, and gives nothing before it is accepted', async () => {
    const game = await buildEvent(app, { visibility: 'PRIVATE' });
    const known = await app.user();
    await invite(game, known.email.toUpperCase());
    await invite(game, 'inconnue@example.org');
    const [first, second] = await app.mails();
    expect([first.text, first.link]).toEqual([second.text, expect.stringMatching(/\/user\/invitations$/)]);
    expect(await game.owner.event(game.eventId, 'team { id } teamInvitations { state }')).toEqual({
      team: [],
      teamInvitations: [{ state: 'PENDING' }, { state: 'PENDING' }],
    });
    expect(await known.event(game.eventId, 'id')).toBeNull();
    expect((await known.run('{ playerDashboard { tasks { kind } } }')).tasks).toEqual([
      { kind: 'ANSWER_INVITATION' },
    ]);

    const newcomer = await app.user({ email: 'Inconnue@example.org' });
    const [{ id }] = await newcomer.run(op.MY_INVITATIONS);
    expect((await known.attempt(op.ACCEPT_INVITATION, { id })).code).toBe('NOT_FOUND');
    const answers = await Promise.all([1, 2].map(() => newcomer.attempt(op.ACCEPT_INVITATION, { id })));
    expect(answers.map(({ code }) => code).sort()).toEqual(['NOT_FOUND', undefined]);
    expect(await newcomer.event(game.eventId, 'viewerIsOnTeam viewerCan { readStory edit }')).toEqual({
      viewerIsOnTeam: true,
      viewerCan: { readStory: true, edit: false },
    });
    expect(await app.mails()).toMatchObject([{ to: game.owner.email }]);
    expect((await invite(game, newcomer.email)).fields.email).toContain('déjà partie');
  });

  test('can be declined, sent again and revoked, and lapses after 30 days', async () => {
    const game = await buildEvent(app);
    const user = await app.user();
    const sent = async () =>
      (await game.owner.event(game.eventId, 'teamInvitations { id state }')).teamInvitations;
    await invite(game, user.email);
    await user.run(op.DECLINE_INVITATION, (await sent())[0]);
    expect([await sent(), await user.run(op.MY_INVITATIONS)]).toMatchObject([[{ state: 'DECLINED' }], []]);

    await invite(game, user.email);
    const [{ id }] = await user.run(op.MY_INVITATIONS);
    app.advance({ hours: 30 * 24 });
    expect([await sent(), (await user.attempt(op.ACCEPT_INVITATION, { id })).code]).toEqual([
      [{ id, state: 'EXPIRED' }],
      'NOT_FOUND',
    ]);
    expect((await game.owner.attempt(op.REVOKE_GUEST_INVITATION, { id })).code).toBe('NOT_FOUND');
    await game.owner.run(op.REVOKE_TEAM_INVITATION, { id });
    expect(await sent()).toEqual([]);
  });

  test('names its bad fields', async () => {
    const { fields } = await invite(await buildEvent(app), 'maud', { role: 'GAME_MASTER', areas: ['STORY'] });
    expect(Object.keys(fields).sort()).toEqual(['areas', 'email']);
  });
});

test('a guest sees a private event from acceptance to revocation', async () => {
  const { owner, eventId } = await buildEvent(app, { visibility: 'PRIVATE' });
  const guest = await app.user();
  const send = (...emails) => owner.attempt(op.INVITE_GUESTS, { eventId, emails });
  expect((await send(guest.email, 'idir@')).fields.emails).toContain('idir@');
  expect((await send(...Array(201).fill(guest.email))).fields.emails).toContain('200');
  await send(guest.email, ` ${guest.email.toUpperCase()}`);
  const [{ id }] = await guest.run(op.MY_INVITATIONS);
  await guest.run(op.ACCEPT_INVITATION, { id });
  await send(guest.email);
  expect(await app.mails()).toHaveLength(1);
  expect(await guest.event(eventId, 'viewerIsOnTeam')).toEqual({ viewerIsOnTeam: false });
  await owner.run(op.REVOKE_GUEST_INVITATION, { id });
  expect(await guest.event(eventId, 'id')).toBeNull();
});

test('one person mails at most 1,000 invitations a day', async () => {
  const { owner, eventId } = await buildEvent(app);
  const emails = Array.from({ length: 200 }, (_, index) => `joueur${index}@example.org`);
  const codes = [];
  for (let round = 0; round < 6; round++)
    codes.push((await owner.attempt(op.INVITE_GUESTS, { eventId, emails })).code);
  await app.discardMails();
  expect(codes).toEqual([...Array(5).fill(undefined), 'TOO_MANY_ATTEMPTS']);
});

test('narrowing and removing take effect on the next request', async () => {
  const game = await buildEvent(app, { visibility: 'PRIVATE' });
  const member = await joinTeam(app, game, { role: 'ORGANIZER', notes: 'Cuisine' });
  const id = await memberId(game);
  const input = { role: 'ORGANIZER', areas: ['MESSAGES', 'MESSAGES'] };
  expect(await game.owner.run(op.UPDATE_TEAM_MEMBER, { id, input })).toEqual({
    areas: ['MESSAGES'],
    notes: 'Cuisine',
  });
  expect((await member.event(game.eventId, 'viewerCan { readStory sendMessages }')).viewerCan).toEqual({
    readStory: false,
    sendMessages: true,
  });
  expect(await member.run(op.REMOVE_TEAM_MEMBER, { id })).toBeNull();
  expect(await member.event(game.eventId, 'id')).toBeNull();
});

test('a transfer swaps the owner and a member, once, and leaves the quota with the creator', async () => {
  const game = await buildEvent(app);
  const { owner, eventId } = game;
  const heirs = [
    await joinTeam(app, game, { role: 'GAME_MASTER' }),
    await joinTeam(app, game, { role: 'GAME_MASTER' }),
  ];
  const { team } = await owner.event(eventId, 'team { id }');
  const answers = await Promise.all(team.map(({ id }) => owner.attempt(op.TRANSFER_EVENT, { id })));
  expect(answers.map(({ code }) => code).sort()).toEqual(['FORBIDDEN', undefined]);

  const after = await owner.event(
    eventId,
    'organizer { id } viewerCan { own edit } team { role user { id } }',
  );
  expect(heirs.map(({ id }) => id)).toContain(after.organizer.id);
  expect(after.viewerCan).toEqual({ own: false, edit: true });
  expect(after.team).toContainEqual({ role: 'ORGANIZER', user: { id: owner.id } });
  expect(await owner.run('{ eventCreation { quota { created } } }')).toEqual({ quota: { created: 1 } });
});

test('a former owner who is removed takes their pending invitations with them', async () => {
  const game = await buildEvent(app);
  const [heir, accomplice] = [await joinTeam(app, game, { role: 'ORGANIZER' }), await app.user()];
  await invite(game, accomplice.email);
  await game.owner.run(op.TRANSFER_EVENT, { id: await memberId(game) });
  expect(await accomplice.run(op.MY_INVITATIONS)).toHaveLength(1);
  await heir.run(op.REMOVE_TEAM_MEMBER, { id: await memberId({ ...game, owner: heir }) });
  expect(await accomplice.run(op.MY_INVITATIONS)).toEqual([]);
});

test('an event is not handed to a closed account', async () => {
  const game = await buildEvent(app);
  const { id } = await joinTeam(app, game, { role: 'ORGANIZER' });
  await app.sql("UPDATE users SET status = 'INACTIVE' WHERE id = $1", [id]);
  expect((await game.owner.attempt(op.TRANSFER_EVENT, { id: await memberId(game) })).code).toBe(
    'INVALID_STATE',
  );
});
