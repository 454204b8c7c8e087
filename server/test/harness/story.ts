import sharp from 'sharp';
import { buildCastCharacter, buildEvent } from './builders.js';

export const mention = (id: string, label = 'Ancien nom') => `@[${label}](${id})`;
export const inline = (id: string) => `![Plan](picture:${id})`;

export const pdfHolding = (text: string) => Buffer.from(`%PDF-1.4\n% ${text}\n%%EOF\n`);
export const png = (width = 8, height = 8) =>
  sharp({ create: { width, height, channels: 3, background: '#a33' } })
    .png()
    .toBuffer();

/** The new id, or the refusal's status and message. */
export async function upload(app, user, path: string, name: string, bytes: Buffer) {
  const response = await fetch(`${app.url}/uploads/${path}?name=${encodeURIComponent(name)}`, {
    method: 'PUT',
    headers: await user.headers(),
    body: new Uint8Array(bytes),
  });
  const { id, errors } = JSON.parse(await response.text());
  return { id, status: response.status, message: errors?.[0].message };
}

export async function uploadPicture(app, user, eventId: string, name = 'plan.png') {
  return (await upload(app, user, `events/${eventId}/picture`, name, await png())).id;
}

export async function getAs(app, user, path: string) {
  const response = await fetch(app.url + path, { headers: await user.headers() });
  return {
    status: response.status,
    headers: response.headers,
    bytes: Buffer.from(await response.arrayBuffer()),
  };
}

/** An event with one cast character for each input, and a spare player. */
export async function buildGame(app, ...inputs) {
  const game = await buildEvent(app, { players: inputs.length + 1, visibility: 'PUBLIC' });
  const { owner, eventId, players, registrations } = game;
  const ids = [];
  for (const [index, input] of inputs.entries())
    ids.push((await buildCastCharacter(owner, eventId, registrations[index].id, input)).id);
  return {
    ...game,
    ids,
    add: async (type, input) => (await owner.call(`create${type}`, { eventId, input }, 'id')).id,
    edit: (id, input) => owner.call('updateCharacter', { id, input }),
    publish: (args = {}) => owner.call('publishSheets', { eventId, ...args }),
    /** Undefined when that player has none. */
    sheetOf: async (index, selection) =>
      (await players[index].registration(registrations[index].id, `sheets { ${selection} }`)).sheets[0],
  };
}
