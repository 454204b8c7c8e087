import assert from 'node:assert/strict';

/** @typedef {{ id: string, eventId: string, status: string }} Registration */
/** @typedef {{ id: string, title: string }} Game */

export const SEATS = 5;

/** @type {(registrations: { status: string }[], ...statuses: string[]) => number} */
const count = (registrations, ...statuses) =>
  registrations.filter(({ status }) => statuses.includes(status)).length;

/** @type {(registrations: { status: string }[]) => void} An offer holds a seat too. */
export function checkSeats(registrations) {
  const held = count(registrations, 'CONFIRMED', 'PENDING');
  assert.ok(held <= SEATS, `Oversold: ${held} seats are held out of ${SEATS}.`);
  assert.ok(held === SEATS || count(registrations, 'WAITING_LIST') === 0, 'People wait for a free seat.');
}

/** What the product has acknowledged, and so owes. */
export class Promises {
  /** @type {Game[]} */
  games = [];
  /** @type {Registration[]} */
  registrations = [];
  /** @type {{ id: string, eventId: string, background: string }[]} */
  characters = [];
  /** @type {string[]} Each is an address, then a subject. */
  mails = [];

  /** @param {(query: string) => Promise<any>} organizer */
  async checkWrites(organizer) {
    for (const game of this.games) {
      const event = await organizer(
        `{ event(id: "${game.id}") { registrations { id status } characters { id background } } }`,
      );
      assert.ok(event, `Lost: the event ${game.title}.`);
      checkSeats(event.registrations);
      /** @type {Map<string, any>} */
      const stored = new Map([...event.registrations, ...event.characters].map((row) => [row.id, row]));
      const registrations = this.registrations.filter(({ eventId }) => eventId === game.id);
      for (const { id, status } of registrations) {
        // Someone who waited may have been offered a seat since.
        const allowed = status === 'WAITING_LIST' ? [status, 'PENDING'] : [status];
        const found = stored.get(id)?.status;
        assert.ok(allowed.includes(found), `Lost: a ${status} registration to ${game.title} is ${found}.`);
      }
      assert.equal(event.registrations.length, registrations.length, 'A repeated request registered twice.');
      for (const { id, background } of this.characters.filter(({ eventId }) => eventId === game.id))
        assert.equal(stored.get(id)?.background, background, `Lost: a character of ${game.title}.`);
    }
  }

  /**
   * @param {import('./relay.js').Relay} relay
   * @returns {string[]}
   */
  missingMails(relay) {
    /** @type {Map<string, number>} */
    const copies = new Map();
    /** @type {(mail: string, change: number) => number} */
    const tally = (mail, change) => copies.set(mail, (copies.get(mail) ?? 0) + change).get(mail) ?? 0;
    for (const { to, subject } of relay.received.values()) tally(`${to} ${subject}`, 1);
    return this.mails.filter((mail) => tally(mail, -1) < 0);
  }
}
