import { byName } from './rows.js';
import { SELF, STORY_WRITERS } from './world.js';

const FRIEND = 'Mo';
const file = { name: 'voeux.csv', base64: btoa('Joueur;Choix 1\nYann Roux;Orme') };

/** Wishes are open. The player has named a friend, and a spreadsheet can tell one registrant from the others. */
export async function openWishes({ owner, player }, { eventId, registrationId }) {
  await owner.call('updateCasting', { eventId, areWishesOpen: true });
  await player.call('saveWishes', { registrationId, input: { friends: [FRIEND] } });
  const people = [{ firstName: 'Yann', lastName: 'Roux' }];
  await owner.call('addParticipants', { eventId, people, overflow: 'WAITING_LIST' });
}

const theCast = ({ castId: id }) => ({ id });
const theEvent = ({ eventId }) => ({ eventId });
const theMove = ({ castId: id, otherRegistrationId, otherCharacterId }) => ({
  id,
  registrationId: otherRegistrationId,
  characterId: otherCharacterId,
});

/** By hand, since a solve starts a thread. */
export async function drafted(app, owner, world) {
  const { id } = await owner.call('proposeCast', { ...theEvent(world), kind: 'BY_HAND' }, 'id');
  return { ...world, castId: id };
}

async function edited(app, owner, world) {
  await app.sql('UPDATE assignments SET ended_at = $2 WHERE character_id = $1 AND ended_at IS NULL', [
    world.otherCharacterId,
    app.now,
  ]);
  const next = await drafted(app, owner, world);
  await owner.call('moveInCast', theMove(next));
  return next;
}

async function applied(app, owner, world) {
  const next = await edited(app, owner, world);
  await owner.call('applyCast', theCast(next));
  return next;
}

async function unasked(app, owner, world) {
  await app.sql('DELETE FROM rate_limits');
  return world;
}

/** They share one world. `staged` brings it to the state that a row starts from, again for each caller of a mutation. */
export const CASTING_OPERATIONS = byName(
  {
    saveWishes: [
      [...SELF, ...STORY_WRITERS],
      ({ registrationId, characterId }) => ({ registrationId, input: { choiceIds: [characterId] } }),
    ],
    askForWishes: [STORY_WRITERS, theEvent, { staged: unasked }],
    wishesImportPreview: [STORY_WRITERS, ({ eventId }) => ({ eventId, file })],
    importWishes: [STORY_WRITERS, ({ eventId }) => ({ eventId, file })],

    casting: [STORY_WRITERS, theEvent],
    updateCasting: [STORY_WRITERS, ({ eventId }) => ({ eventId, themes: ['Deuil'] })],
    setTierPlays: [STORY_WRITERS, ({ tierId }) => ({ tierId, plays: 'ANY' })],
    updatePlayerRules: [STORY_WRITERS, ({ registrationId }) => ({ registrationId, input: { weight: 2 } })],
    linkWishedPerson: [
      STORY_WRITERS,
      ({ registrationId, otherRegistrationId: personId }) => ({ registrationId, name: FRIEND, personId }),
    ],

    proposeCast: [STORY_WRITERS, ({ eventId }) => ({ eventId, kind: 'BY_HAND' })],
    castProposal: [STORY_WRITERS, theCast, { staged: drafted }],
    castOptions: [
      STORY_WRITERS,
      ({ castId: id, registrationId }) => ({ id, registrationId }),
      { staged: drafted },
    ],
    discardCast: [STORY_WRITERS, theCast, { staged: drafted }],
    moveInCast: [STORY_WRITERS, theMove, { staged: drafted }],
    applyCast: [STORY_WRITERS, theCast, { staged: edited }],
    undoCast: [STORY_WRITERS, theCast, { staged: applied }],
  },
  { sharedWorld: 'casting' },
);
