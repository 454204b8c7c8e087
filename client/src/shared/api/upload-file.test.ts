import { expect, jest, test } from '@jest/globals';
import { toFailure } from './failure';
import { uploadFile } from './upload-file';

const portrait = new File(['pixels'], 'Zoé & moi.png');
const answering = (response: Response) => jest.fn<typeof fetch>().mockResolvedValue(response);
const failureOf = (file: File, send: typeof fetch) =>
  uploadFile('/uploads/avatar', file, send).catch(toFailure);

test('the file is the body, and its name is escaped in the address', async () => {
  const send = answering(new Response(null, { status: 204 }));
  await uploadFile('/uploads/avatar', portrait, send);
  expect(send).toHaveBeenCalledWith('/uploads/avatar?name=Zo%C3%A9%20%26%20moi.png', {
    method: 'PUT',
    body: portrait,
  });
});

test('a file over 10 MB is refused by name without being sent', async () => {
  const send = jest.fn<typeof fetch>();
  const poster = new File([new Uint8Array(10 * 1024 * 1024 + 1)], 'affiche.png');
  expect(await failureOf(poster, send)).toMatchObject({ message: expect.stringContaining('affiche.png') });
  expect(send).not.toHaveBeenCalled();
});

test("the server's refusal is passed on", async () => {
  const send = answering(Response.json({ errors: [{ message: 'Pas une image.' }] }, { status: 400 }));
  expect(await failureOf(portrait, send)).toMatchObject({ message: 'Pas une image.' });
});

test("a proxy's refusal still names the file", async () => {
  const send = answering(new Response('<h1>Too large</h1>', { status: 413 }));
  expect(await failureOf(portrait, send)).toMatchObject({ message: expect.stringContaining(portrait.name) });
});
