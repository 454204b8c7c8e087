import { findMatching } from '../../src/adapters/matching/find-matching.js';
import { buildEvent, plain } from './builders.js';

const RESULT = `id version status failure result {
  proof costChange previousNumber previousScore { cost } changes isEditable applyRefusal undoRefusal sheetsAtStake
  score { cost ranks { rank count } unranked withoutChoices leftOut requiredEmpty friendPairs friendsApart }
  places { player { name } character { name } reasons isMoved previousCharacter { name } }
  vacancies { character { name } reasons } brokenRules { rule text } }`;

/** Runs the queued jobs with another matcher. */
export async function withMatcher(app, solve, run = () => app.runJobs()) {
  const { matcher } = app.services;
  app.services.matcher = { room: 1, solve };
  try {
    await run();
  } finally {
    app.services.matcher = matcher;
  }
}

export const withPlainSpaces = (value) => JSON.parse(plain(JSON.stringify(value)));

const firstName = (name: string) => name.split(' ')[0];

/** Flat, with `cast` and `reasons` by the players' first names. */
function flatten(proposal) {
  const { result, ...rest } = withPlainSpaces(proposal);
  const byPlayer = (valueOf) =>
    Object.fromEntries((result?.places ?? []).map((place) => [firstName(place.player.name), valueOf(place)]));
  return {
    ...rest,
    ...result,
    cast: byPlayer(({ character }) => character?.name ?? null),
    reasons: byPlayer(({ reasons }) => reasons.join(' ')),
  };
}

/**
 * An event whose wishes are open. Everything goes by name: `ids` holds those of characters, factions and
 * registrations, and `users` the players, by first name. Characters are public unless they say otherwise.
 */
export async function buildCasting(app, playerNames: string[], characters: (string | object)[]) {
  const { owner, eventId } = await buildEvent(app, { visibility: 'PUBLIC' });
  const [ids, users] = [{}, {}];
  const idsOf = (names) => names?.map((name) => ids[name] ?? name);
  const game = {
    owner,
    eventId,
    ids,
    users,
    async join(name: string, args = {}) {
      const [first_name, last_name = 'Perrin'] = name.split(' ');
      const key = users[first_name] ? name : first_name;
      users[key] = await app.user({ first_name, last_name });
      ids[key] = (await users[key].call('register', { eventId, ...args }, 'id')).id;
    },
    async add(type: string, input) {
      return (ids[input.name] = (await owner.call(`create${type}`, { eventId, input }, 'id')).id);
    },
    faction: (name: string, members: string[]) =>
      game.add('Faction', {
        name,
        isPublic: true,
        members: idsOf(members).map((characterId) => ({ characterId })),
      }),
    tie: (first: string, second: string, type = 'ALLY') =>
      game.add('Relationship', { characterAId: ids[first], characterBId: ids[second], type }),
    edit: (name: string, input) => owner.call('updateCharacter', { id: ids[name], input }),
    assign: (character: string, player: string) =>
      owner.call('assignCharacter', { characterId: ids[character], registrationId: ids[player] }),
    leave: (name: string) => users[name].call('cancelRegistration', { id: ids[name] }),
    publish: () => owner.call('publishSheets', { eventId }),
    sheetsOf: async (name: string, selection = 'name') =>
      (await users[name].registration(ids[name], `sheets { ${selection} }`)).sheets,
    tryWish: (name: string, { choices, refusals, ...input }, author = users[name]) =>
      author.tryCall(
        'saveWishes',
        {
          registrationId: ids[name],
          input: { choiceIds: idsOf(choices), refusalIds: idsOf(refusals), ...input },
        },
        'version choices { name } refusals { name }',
      ),
    async wish(wishes: Record<string, object>) {
      for (const [name, input] of Object.entries(wishes))
        expect((await game.tryWish(name, input)).errors).toBeUndefined();
    },
    rule: (name: string, input) => owner.call('updatePlayerRules', { registrationId: ids[name], input }),
    casting: async (selection: string) =>
      withPlainSpaces(await owner.call('casting', { eventId }, selection)),
    start: (args = {}) => owner.call('proposeCast', { eventId, ...args }, 'id status'),
    /** Calls a mutation on a proposal, or reads it. */
    act: async (name: string, { id }, args = {}) => flatten(await owner.call(name, { id, ...args }, RESULT)),
    read: (proposal) => game.act('castProposal', proposal),
    /** On this thread: from the source, starting another takes seconds. */
    async solve(args = {}) {
      const proposal = await game.start(args);
      await withMatcher(app, findMatching);
      return game.read(proposal);
    },
  };
  for (const name of playerNames) await game.join(name);
  for (const one of characters)
    await game.add('Character', { isPublic: true, ...(typeof one === 'string' ? { name: one } : one) });
  await owner.call('updateCasting', { eventId, areWishesOpen: true });
  await app.discardMails();
  return game;
}

/** The code and message of a call that must be refused. */
export async function refusalOf(attempt) {
  const { code, message, fields } = await attempt;
  return plain(`${code} ${fields ? Object.values(fields).join(' ') : message}`);
}
