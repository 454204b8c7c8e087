import { unzipSync } from 'fflate';
import { textOfPdf } from '../harness/pdf.js';
import { getAs } from '../harness/story.js';

const PNJ_ROLES = "FROM assignments JOIN characters ON characters.id = character_id AND kind = 'NON_PLAYER'";

async function textOf(bytes: Buffer) {
  if (bytes.subarray(0, 2).toString() === 'PK') {
    const entries = Object.entries(unzipSync(bytes));
    return (
      await Promise.all(entries.map(async ([name, one]) => name + (await textOf(Buffer.from(one)))))
    ).join();
  }
  // A planted attachment only begins and ends like a PDF.
  return bytes.toString('latin1') + (bytes.includes('startxref') ? await textOfPdf(bytes) : '');
}

/** All that `user` is sent by each way of taking a story out, headers and refusals included. */
export async function readDownloads(app, user, eventId, characterId) {
  const download = async (path) => {
    const { headers, bytes } = await getAs(app, user, `/downloads/${path}`);
    return headers.get('content-disposition') + (await textOf(bytes));
  };
  const downloadEach = async (query, pathOf) => {
    let text = '';
    for (const { id } of await app.sql(query)) text += await download(pathOf(id));
    return text;
  };
  const beforeCopying = {
    sheets: await downloadEach('SELECT id FROM sheets', (id) => `sheets/${id}.pdf`),
    documents: await downloadEach(
      'SELECT documents.id FROM documents JOIN events ON events.id = event_id AND events.deleted_at IS NULL',
      (id) => `documents/${id}.pdf`,
    ),
    programme: await downloadEach(
      `SELECT DISTINCT registration_id AS id ${PNJ_ROLES}`,
      (id) => `registrations/${id}/programme.pdf`,
    ),
    programmes: await downloadEach(
      `SELECT DISTINCT assignments.event_id AS id ${PNJ_ROLES}`,
      (id) => `events/${id}/programmes.pdf`,
    ),
  };
  const { data } = await user.tryCall('charactersFile', { eventId, format: 'CSV' }, 'base64');
  const copy = await user.tryCall(
    'duplicateEvent',
    { id: eventId },
    `id characters { background secrets assignments { sheet { secrets } } } phases { title brief }
     documents { title text masterNotes attachments { name } }
     messageTemplates { content } reminders { message } communications { content }
     payee { name iban } paymentAccount { organizationSlug }`,
  );
  const copyId = copy.data?.duplicateEvent.id;
  if (copyId) {
    copy.data.desk = await user.attempt(`{
      communicationSettings(eventId: "${copyId}") { signature }
      casting(eventId: "${copyId}") { themes { name } players { wishes { themes friends avoided } } proposals { failure } }
      gameLog(eventId: "${copyId}") { items { text recipients { characterName } } }
      campaigns(eventId: "${copyId}") { name }
      communications(eventId: "${copyId}", statuses: [DRAFT, SCHEDULED]) { items { subject } } }`);
    // Or the next viewer would find it among their events.
    await app.sql("UPDATE events SET deleted_at = '2000-01-01' WHERE id = $1", [copyId]);
  }
  return {
    ...beforeCopying,
    preview: await download(`characters/${characterId}.pdf`),
    printed: await download(`events/${eventId}/sheets.pdf`),
    zipped: await download(`events/${eventId}/sheets.zip`),
    book: await download(`events/${eventId}/book.pdf`),
    cards: await download(`events/${eventId}/cards.pdf`),
    envelopes: await download(`events/${eventId}/envelopes.pdf`),
    archive: await download(`events/${eventId}/archive`),
    spreadsheet: Buffer.from(data?.charactersFile.base64 ?? '', 'base64').toString(),
    duplicate: JSON.stringify(copy),
  };
}
