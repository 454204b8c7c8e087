import { buildEvent, buildQuestion, buildTier, joinTeam, plain } from '../../../test/harness/builders.js';
import * as op from '../../../test/harness/operations.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();

const CAR = { kind: 'SINGLE_CHOICE', label: 'Voiture ?', choices: ['Oui', 'Non'] };

async function buildForm() {
  const game = await buildEvent(app, { players: 1 });
  const [[player], [{ id }]] = [game.players, game.registrations];
  return {
    ...game,
    id,
    player,
    ask: (input) => buildQuestion(game, input),
    edit: (questionId, input) => game.owner.tryCall('updateQuestion', { id: questionId, input }),
    answer: (values, by = player) =>
      by.tryCall('saveAnswers', {
        registrationId: id,
        answers: Object.entries(values).map(([questionId, value]) => ({
          questionId,
          values: [value].flat(),
        })),
      }),
    texts: async (by = game.owner) =>
      (await by.registration(id, 'answers { text }')).answers.map(({ text }) => text),
    missing: async () => (await player.registration(id, 'missing { kind }')).missing.length,
  };
}

test.each([
  [{ kind: 'SHORT_TEXT' }, ' Brest ', 'Brest', 'deux\nlignes'],
  [{ kind: 'LONG_TEXT' }, 'deux\nlignes', 'deux lignes', 'x'.repeat(5001)],
  [CAR, 'Non', 'Non', ['Oui', 'Non']],
  [{ kind: 'MULTIPLE_CHOICE', choices: ['A', 'B', 'C'] }, ['A', 'C'], 'A, C', ['A', 'D']],
  [{ kind: 'SCALE', scaleMax: 5 }, '3', '3 sur 5', '6'],
  [{ kind: 'DATE' }, '2027-07-14', '14/07/2027', '2027-02-30'],
  [{ kind: 'CONSENT' }, 'Oui', 'Oui', 'Peut-être'],
])('%j takes its own values only', async (input, good, text, bad) => {
  const { ask, answer, texts } = await buildForm();
  const id = await ask(input);
  expect((await answer({ [id]: bad })).fields).toHaveProperty(id);
  await answer({ [id]: good });
  expect(await texts()).toEqual([text]);
});

test('a question is required only where its tier and its condition apply', async () => {
  const form = await buildForm();
  const { ask, answer, texts, missing } = form;
  const car = await ask({ ...CAR, isRequired: true });
  const seats = await ask({ isRequired: true, conditionQuestionId: car, conditionValues: ['Oui'] });
  const tierId = await buildTier(form, { name: 'PNJ' });
  await ask({ isRequired: true, tierIds: [tierId] });
  expect(await missing()).toBe(1);
  expect(Object.keys((await answer({ [car]: 'Oui' })).fields)).toEqual([seats]);
  await answer({ [car]: 'Oui', [seats]: '3' });
  expect([await texts(), await missing()]).toEqual([['Oui', '3'], 0]);
  await answer({ [car]: 'Non' });
  expect(await texts()).toEqual(['Non']);
  await form.owner.run(op.CHANGE_TIER, { id: form.id, tierId });
  expect((await form.player.run('{ playerDashboard { tasks { kind } } }')).tasks).toEqual([
    { kind: 'COMPLETE_REGISTRATION' },
  ]);
});

test('no edit of a question loses or reinterprets an answer', async () => {
  const { owner, eventId, id, ask, edit, answer, texts } = await buildForm();
  const car = await ask(CAR);
  const seats = await ask({ conditionQuestionId: car, conditionValues: ['Oui'] });
  const scale = await ask({ kind: 'SCALE', label: 'Combat', scaleMax: 5, lowLabel: 'Non', highLabel: 'Oui' });
  await answer({ [car]: 'Oui', [seats]: '3', [scale]: '5' });

  expect((await edit(car, { kind: 'SHORT_TEXT', label: 'Voiture ?' })).fields).toHaveProperty('kind');
  expect((await edit(scale, { kind: 'SCALE', label: 'Combat', scaleMax: 10 })).fields).toHaveProperty(
    'scaleMax',
  );
  await edit(car, { ...CAR, label: 'Train ?', choices: ['Toujours', 'Jamais'] });
  await edit(scale, { kind: 'SCALE', label: 'Combat', scaleMax: 5, lowLabel: 'Oui', highLabel: 'Non' });
  expect((await answer({})).code).toBeUndefined();
  await owner.call('deleteQuestion', { id: scale });
  expect((await owner.registration(id, 'answers { text askedAs }')).answers).toEqual([
    { text: 'Oui', askedAs: 'Voiture ?' },
    { text: '3', askedAs: null },
    { text: '5 sur 5', askedAs: 'Combat (1 = Non, 5 = Oui)' },
  ]);
  expect(await owner.event(eventId, 'questions { conditionValues } retiredQuestions { id }')).toEqual({
    questions: [{ conditionValues: [] }, { conditionValues: ['Toujours'] }],
    retiredQuestions: [{ id: scale }],
  });
  await owner.call('restoreQuestion', { id: scale });
  await answer({ [scale]: '1' });
  expect(await texts()).toEqual(['Oui', '3', '1 sur 5']);
});

test('a reworded consent must be given again, and only by the player', async () => {
  const { owner, player, eventId, id: registrationId, ask, edit, answer, missing } = await buildForm();
  const consent = { kind: 'CONSENT', label: 'J’accepte le règlement.', isRequired: true };
  const id = await ask(consent);
  expect((await answer({ [id]: 'Non' })).fields).toHaveProperty(id);
  expect((await answer({ [id]: 'Oui' }, owner)).code).toBe('FORBIDDEN');
  await answer({ [id]: 'Oui' });
  expect(await missing()).toBe(0);
  await edit(id, { ...consent, help: 'Il interdit désormais l’alcool.' });
  expect(await missing()).toBe(1);
  await owner.run(op.UPDATE_EVENT, { id: eventId, input: { changesDeadline: app.now } });
  const agreeTo = (version) =>
    player.tryCall('saveAnswers', {
      registrationId,
      answers: [{ questionId: id, version, values: ['Oui'] }],
    });
  expect((await agreeTo(1)).fields[id]).toMatch('relisez-la');
  await agreeTo(2);
  expect(await missing()).toBe(0);
});

test('a condition reads an earlier question, which then stays before it', async () => {
  const { owner, ask, edit } = await buildForm();
  const car = await ask(CAR);
  const seats = await ask({ ...CAR, label: 'Places', conditionQuestionId: car, conditionValues: ['Oui'] });
  expect(
    (await edit(car, { ...CAR, conditionQuestionId: seats, conditionValues: ['Oui'] })).fields,
  ).toHaveProperty('conditionQuestionId');
  expect((await edit(car, { ...CAR, choices: ['Non', 'A', 'B'] })).fields).toHaveProperty('choices');
  expect(plain((await owner.tryCall('moveQuestion', { id: seats, index: 0 })).message)).toBe(
    '« Places » dépend de « Voiture ? », et doit rester après elle.',
  );
  expect((await owner.tryCall('deleteQuestion', { id: car })).code).toBe('INVALID_STATE');
  expect((await owner.tryCall('updateQuestion', { id: car, version: 7, input: CAR })).code).toBe('CONFLICT');
  const last = await ask({});
  expect((await owner.call('moveQuestion', { id: last, index: 1 }, 'questions { id }')).questions).toEqual(
    [car, last, seats].map((id) => ({ id })),
  );
});

test('players change their answers until the deadline, and can still give their first ones after it', async () => {
  const { owner, player, id, eventId, ask, answer } = await buildForm();
  const question = await ask({});
  await owner.run(op.UPDATE_EVENT, { id: eventId, input: { changesDeadline: app.now } });
  expect((await answer({ [question]: 'Brest' })).code).toBeUndefined();
  expect((await player.registration(id, 'viewerCan { answer }')).viewerCan.answer).toBe(false);
  expect((await answer({ [question]: 'Lyon' })).message).toMatch('closes depuis');
  expect((await answer({ [question]: 'Lyon' }, owner)).code).toBeUndefined();
});

test('a sensitive answer stays so, as do those that depend on it, until it is erased after the game', async () => {
  const form = await buildForm();
  const { owner, eventId, ask, edit, answer, texts } = form;
  const host = await joinTeam(app, form, { role: 'ORGANIZER', areas: ['PARTICIPANTS'] });
  const [town, asthma] = [await ask({}), await ask(CAR)];
  const treatment = await ask({ conditionQuestionId: asthma, conditionValues: ['Oui'] });
  await answer({ [town]: 'Brest', [asthma]: 'Oui', [treatment]: 'Ventoline' });
  await edit(asthma, { ...CAR, isSensitive: true });
  await edit(asthma, CAR);
  expect(await texts(host)).toEqual(['Brest']);
  expect((await answer({ [asthma]: 'Non' }, host)).code).toBe('FORBIDDEN');
  expect(
    (await host.attempt(op.UPDATE_EVENT, { id: eventId, input: { sensitiveRetentionDays: 300 } })).code,
  ).toBe('FORBIDDEN');

  await texts(await app.user({ role: 'ADMIN' }));
  expect(
    await app.sql("SELECT user_id FROM audit_entries WHERE action = 'health.read' AND event_id = $1", [
      eventId,
    ]),
  ).toEqual([{ user_id: form.player.id }]);
  await owner.run(op.UPDATE_EVENT, { id: eventId, input: { sensitiveRetentionDays: 10 } });
  for (const [now, left] of [
    ['2027-05-09T15:59:00Z', 3],
    ['2027-05-09T16:00:00Z', 1],
  ]) {
    app.now = new Date(now);
    await app.sweep();
    expect(await texts()).toHaveLength(left);
  }
});

test('cancelling erases sensitive answers at once', async () => {
  const { player, id, ask, answer, texts } = await buildForm();
  await answer({ [await ask({})]: 'Brest', [await ask({ topic: 'DIET' })]: 'Arachide' });
  await player.run(op.CANCEL, { id });
  expect(await texts()).toEqual(['Brest']);
});

test('starter sets enter once, and a copy of the event gets the questions with its own tiers', async () => {
  const form = await buildForm();
  const { owner, eventId, ask } = form;
  await ask({ tierIds: [await buildTier(form, { name: 'PNJ' })] });
  for (const set of [
    'CAR_SHARING',
    'EXPERIENCE',
    'PLAY_STYLE',
    'THEMES_TO_AVOID',
    'DIET',
    'FIRST_AID',
    'PHOTO',
    'CAR_SHARING',
  ])
    await owner.call('addStarterSet', { eventId, set });
  const { tiers, questions } = await owner.call(
    'duplicateEvent',
    { id: eventId },
    'tiers { id } questions { id tierIds conditionQuestionId isSensitive }',
  );
  expect([questions.length, questions.filter(({ isSensitive }) => isSensitive).length]).toEqual([18, 6]);
  expect([questions[0].tierIds, questions[2].conditionQuestionId]).toEqual([[tiers[0].id], questions[1].id]);
});

test('a question that turns sensitive takes a restored dependant with it, and never a photo consent', async () => {
  const form = await buildForm();
  const { owner, ask, edit, answer, texts } = form;
  const source = await ask(CAR);
  const condition = { conditionQuestionId: source, conditionValues: ['Oui'] };
  const [detail, photo] = [
    await ask(condition),
    await ask({ ...condition, kind: 'CONSENT', topic: 'PHOTO' }),
  ];
  await answer({ [source]: 'Oui', [detail]: 'Ventoline' });
  expect((await edit(source, { ...CAR, isSensitive: true })).fields).toHaveProperty('isSensitive');
  for (const id of [photo, detail]) await owner.call('deleteQuestion', { id });
  await edit(source, { ...CAR, isSensitive: true });
  await owner.call('restoreQuestion', { id: detail });
  expect(await texts(await joinTeam(app, form, { role: 'ORGANIZER', areas: ['PARTICIPANTS'] }))).toEqual([]);
});

test('a questionnaire with nothing required is put to the player, and not held against them', async () => {
  const { player, ask, answer, missing } = await buildForm();
  const tasks = async () => (await player.run('{ playerDashboard { tasks { kind } } }')).tasks.length;
  expect(await tasks()).toBe(0);
  const id = await ask({});
  expect([await tasks(), await missing()]).toEqual([1, 0]);
  await answer({ [id]: 'Brest' });
  expect(await tasks()).toBe(0);
});
