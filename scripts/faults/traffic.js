import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { atOnce } from '../../bench/support/at-once.js';
import { seeded } from '../../bench/support/random.js';
import { ADMIN } from '../../browser-tests/support/accounts.js';
import { checkSeats, SEATS } from './promises.js';
import { until } from './until.js';

/** @typedef {import('./balancer.js').Balancer} Balancer */
/** @typedef {import('./promises.js').Promises} Promises */
/** @typedef {import('../../browser-tests/support/accounts.js').Account} Account */
/** @typedef {(random: (bound: number) => number) => Promise<void>} Step */

const PLAYERS = 16;
/** Not a duration, so that the mix is the same on a slow machine. */
const REGISTRATIONS_PER_GAME = 30;

/**
 * @param {Balancer} balancer
 * @param {import('./relay.js').Relay} relay
 * @returns {Promise<Account[]>}
 */
export function signUpPlayers(balancer, relay) {
  const accounts = Array.from({ length: PLAYERS }, (_, n) => ({ ...ADMIN, email: `joueur${n}@example.org` }));
  return atOnce(4, accounts, async (input) => {
    await balancer.ask('mutation ($input: SignUpInput!) { signUp(input: $input) }', { input });
    const { text } = await until(
      () => `${input.email} got no link.`,
      () => [...relay.received.values()].find(({ to }) => to === input.email),
    );
    const token = /token=([\w-]+)/.exec(text)?.[1];
    await balancer.ask(`mutation { verifyEmail(token: "${token}") { accessToken } }`);
    return input;
  });
}

/** @type {(balancer: Balancer, promises: Promises, account: Account) => Step} Races for the newest game's seats. */
function player(balancer, promises, account) {
  const ask = balancer.as(account);
  /** @type {import('./promises.js').Registration | undefined} */
  let mine;
  return async (random) => {
    const game = promises.games.at(-1);
    if (!game) return;
    /** @type {(subject: string) => unknown} */
    const expectMail = (subject) => promises.mails.push(`${account.email} ${subject} – ${game.title}`);
    if (mine?.eventId !== game.id || mine.status === 'CANCELLED') {
      const { id, status } = await ask(`mutation { register(eventId: "${game.id}") { id status } }`);
      promises.registrations.push((mine = { id, status, eventId: game.id }));
      expectMail(status === 'CONFIRMED' ? 'Inscription confirmée' : 'Liste d’attente');
    } else if (random(mine.status === 'CONFIRMED' ? 3 : 12) === 0) {
      await ask(`mutation { cancelRegistration(id: "${mine.id}") { id } }`);
      mine.status = 'CANCELLED';
      expectMail('Inscription annulée');
    } else {
      const event = await ask(`{ event(id: "${game.id}") { myRegistration { id status } } }`);
      assert.equal(event?.myRegistration?.id, mine.id, `Lost: a registration to ${game.title}.`);
      if (event.myRegistration.status !== 'PENDING') return;
      expectMail('Une place vous est proposée');
      await ask(`mutation { acceptSeatOffer(registrationId: "${mine.id}") { id } }`);
      mine.status = 'CONFIRMED';
      expectMail('Inscription confirmée');
    }
  };
}

/** @type {(balancer: Balancer, promises: Promises, players: Account[]) => Step} Opens games, writes, announces. */
function organizer(balancer, promises, players) {
  const ask = balancer.as(ADMIN);
  let steps = 0;
  let eventId = '';
  return async (random) => {
    const step = steps++;
    if (promises.registrations.length >= promises.games.length * REGISTRATIONS_PER_GAME) {
      const title = `Jeu ${promises.games.length + 1}`;
      const input = `{ title: "${title}", maxParticipants: ${SEATS} }`;
      eventId = (await ask(`mutation { createEvent(input: ${input}) { id } }`)).id;
      promises.games.push({ id: eventId, title });
      const subject = `Annonce du ${title}`;
      const message = `{ recipientType: ALL_USERS, subject: "${subject}", content: "Apportez un masque." }`;
      await ask(`mutation { sendCommunication(input: ${message}) { id } }`);
      promises.mails.push(...players.map(({ email }) => `${email} ${subject}`));
    } else if (random(2) === 0) {
      const { id } = await ask(
        `mutation { createCharacter(eventId: "${eventId}", input: { name: "Masque ${step}" }) { id } }`,
      );
      const background = `Vous avez ${random(1_000_000)} secrets.`;
      await ask(`mutation { updateCharacter(id: "${id}", input: { background: "${background}" }) { id } }`);
      promises.characters.push({ id, eventId, background });
    } else {
      checkSeats((await ask(`{ event(id: "${eventId}") { registrations { status } } }`)).registrations);
    }
  };
}

/**
 * Each actor has their own sequence of choices, and one request at a time, so what they are owed is known exactly.
 * @param {{ balancer: Balancer, promises: Promises, players: Account[], seed: number }} site
 * @param {AbortSignal} stopping
 * @returns {Promise<unknown>} Ends once stopped, or at the first finding.
 */
export function runTraffic({ balancer, promises, players, seed }, stopping) {
  /** @type {(step: Step, restMs: number, rank: number) => Promise<void>} */
  const act = async (step, restMs, rank) => {
    const random = seeded(seed * 1_000 + rank);
    while (!stopping.aborted) await step(random).then(() => sleep(random(restMs)));
  };
  return Promise.all([
    act(organizer(balancer, promises, players), 300, PLAYERS),
    ...players.map((account, rank) => act(player(balancer, promises, account), 800, rank)),
  ]);
}
