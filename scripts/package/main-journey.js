import assert from 'node:assert/strict';
import { connect } from '../../bench/support/api.js';

/** @typedef {import('../../browser-tests/support/accounts.js').Account} Account */

/**
 * From an event's creation to a player's sheet, through the API.
 * @param {string} url
 * @param {Account} owner
 * @param {Account[]} players Two of them.
 * @returns {Promise<void>}
 */
export async function playMainJourney(url, owner, players) {
  const script = /src="(\/assets\/[^"]+\.js)"/.exec(await (await fetch(url)).text())?.[1];
  assert.match((await fetch(`${url}${script}`)).headers.get('content-type') ?? '', /javascript/);

  const organizer = await connect(url, owner);
  const { id: eventId } = await organizer('mutation { createEvent(input: { title: "Le Bal" }) { id } }', {});
  /** @type {{ api: import('../../bench/support/api.js').Api, input: object }[]} */
  const cast = [];
  for (const [rank, account] of players.entries()) {
    const api = await connect(url, account);
    const input = { name: `Masque ${rank}`, secrets: [`Vous cachez la clé ${rank}.`] };
    const registration = await api(`mutation { register(eventId: "${eventId}") { id status } }`, {});
    assert.equal(registration.status, 'CONFIRMED');
    const character = await organizer(
      `mutation ($input: CreateCharacterInput!) { createCharacter(eventId: "${eventId}", input: $input) { id } }`,
      { input: { ...input, isPublic: true } },
    );
    await organizer(
      `mutation { assignCharacter(characterId: "${character.id}", registrationId: "${registration.id}") { id } }`,
      {},
    );
    cast.push({ api, input });
  }
  await organizer(`mutation { publishSheets(eventId: "${eventId}") { id } }`, {});

  for (const { api, input } of cast) {
    const { myRegistration } = await api(
      `{ event(id: "${eventId}") { myRegistration { sheets { id name secrets } } } }`,
      {},
    );
    const id = myRegistration.sheets[0]?.id;
    assert.deepEqual(myRegistration.sheets, [{ id, ...input }]);
    const pdfUrl = `${url}/downloads/sheets/${id}.pdf`;
    const pdf = await fetch(pdfUrl, { headers: api.headers });
    assert.match(await pdf.text(), /^%PDF-[^]+%%EOF\s*$/);

    /** @type {import('../../bench/support/api.js').Api} */
    const other = cast.find((player) => player.api !== api)?.api ?? assert.fail('Two players are needed.');
    assert.equal((await fetch(pdfUrl, { headers: other.headers })).status, 404);
    await assert.rejects(other(`{ event(id: "${eventId}") { characters { secrets } } }`, {}), {
      code: 'FORBIDDEN',
    });
  }
}
