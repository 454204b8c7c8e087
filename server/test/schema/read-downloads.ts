import { unzipSync } from 'fflate';
import { textOfPdf } from '../harness/pdf.js';
import { getAs } from '../harness/story.js';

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
  let sheets = '';
  for (const { id } of await app.sql('SELECT id FROM sheets')) sheets += await download(`sheets/${id}.pdf`);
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
    sheets,
    preview: await download(`characters/${characterId}.pdf`),
    printed: await download(`events/${eventId}/sheets.pdf`),
    zipped: await download(`events/${eventId}/sheets.zip`),
    book: await download(`events/${eventId}/book.pdf`),
    archive: await download(`events/${eventId}/archive`),
    spreadsheet: Buffer.from(data?.charactersFile.base64 ?? '', 'base64').toString(),
    duplicate: JSON.stringify(copy),
  };
}
