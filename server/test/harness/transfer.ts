import { readGrid } from '../../src/adapters/spreadsheet/read-grid.js';

const PREVIEW = `fingerprint refusal overflowCount pausesOffers headerLine counts { created updated unchanged }
  rows { line name outcome status details } tiers { name isCreated priceCents } columns { title field }
  warnings { text } dateDoubts { line } amountDoubts { line }`;

export async function uploadImport(app, user, eventId, file: Buffer | string[]) {
  const response = await fetch(`${app.url}/uploads/events/${eventId}/import?name=inscrits.csv`, {
    method: 'PUT',
    headers: await user.headers(),
    body: Array.isArray(file) ? file.join('\r\n') : file,
  });
  return { status: response.status, ...JSON.parse(await response.text()) };
}

/** Uploads a file and previews it. `apply` then sends that preview's fingerprint. */
export async function previewImport(app, { owner, eventId }, file, settings = {}) {
  const args = { eventId, fileId: (await uploadImport(app, owner, eventId, file)).id, settings };
  const preview = await owner.call('importPreview', args, PREVIEW);
  const apply = (more = {}) =>
    owner.tryCall('applyImport', { ...args, fingerprint: preview.fingerprint, ...more });
  return { ...preview, args, apply };
}

export async function importFile(app, game, file, settings = {}) {
  const preview = await previewImport(app, game, file, settings);
  const { errors } = await preview.apply();
  if (errors) throw new Error(JSON.stringify(errors));
  return preview;
}

export async function exportFile(user, eventId, args = {}) {
  return Buffer.from((await user.call('participantsFile', { eventId, ...args }, 'base64')).base64, 'base64');
}

/** Each row of an export, by its columns' titles. */
export async function exportRows(user, eventId, args = {}) {
  const [titles, ...rows] = (await readGrid(await exportFile(user, eventId, args))).rows.map(
    ({ cells }) => cells,
  );
  return rows.map((cells) =>
    Object.fromEntries(titles.map((title, index) => [String(title).replace(/\s/g, ' '), cells[index] ?? ''])),
  );
}
