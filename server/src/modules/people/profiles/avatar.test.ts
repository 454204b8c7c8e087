import sharp from 'sharp';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

const picture = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: 'red' }, limitInputPixels: false });
const avatarUrl = async (user) => (await user.run('{ me { avatarUrl } }')).avatarUrl;
const download = (path) => fetch(app.url + path);

async function upload(client, body, name = 'photo.jpg') {
  const response = await fetch(`${app.url}/uploads/avatar?name=${encodeURIComponent(name)}`, {
    method: 'PUT',
    headers: await client.headers(),
    body,
  });
  return response.ok ? response.status : [response.status, (await response.json()).errors[0].message];
}

test('is turned upright, re-encoded and stripped of its metadata', async () => {
  const user = await app.user();
  const blueHalf = {
    input: { create: { width: 200, height: 400, channels: 3, background: 'blue' } },
    left: 0,
    top: 0,
  };
  const photo = await picture(400, 400)
    .composite([blueHalf])
    .withExif({ IFD0: { Artist: 'Maud Perrin' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect(photo.includes('Maud Perrin')).toBe(true);
  expect(await upload(user, photo)).toBe(204);

  const response = await download(await avatarUrl(user));
  const stored = Buffer.from(await response.arrayBuffer());
  expect([response.headers.get('content-type'), stored.includes('Maud Perrin')]).toEqual([
    'image/webp',
    false,
  ]);
  const { width, height, exif } = await sharp(stored).metadata();
  expect([width, height, exif]).toEqual([256, 256, undefined]);
  // A quarter turn brings the blue left half to the top.
  const [red, , blue] = await sharp(stored)
    .extract({ left: 250, top: 5, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect(blue).toBeGreaterThan(red);
});

test('has an address that needs its key, expires, and dies with the picture', async () => {
  const user = await app.user();
  const photo = await picture(10, 10).png().toBuffer();
  await upload(user, photo);
  const first = await avatarUrl(user);
  expect((await download(first.replace(/key=\d/, 'key=9'))).status).toBe(404);
  app.advance({ hours: 2 });
  expect((await download(first)).status).toBe(404);

  const second = await avatarUrl(user);
  await upload(user, photo);
  expect([(await download(second)).status, (await download(await avatarUrl(user))).status]).toEqual([
    404, 200,
  ]);
  expect(await user.run('mutation { removeAvatar { avatarUrl } }')).toEqual({ avatarUrl: null });
  expect(await app.sql('SELECT id FROM files WHERE owner_id = $1', [user.id])).toEqual([]);
});

test.each([
  ['règles.pdf', () => '%PDF-1.7', 422, 'pas une image'],
  ['vide.png', () => '', 422, 'pas une image'],
  ['logo.svg', () => '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 422, 'pas une image'],
  [
    'coupée.jpg',
    async () => (await picture(900, 900).jpeg().toBuffer()).subarray(0, 900),
    422,
    'pas une image',
  ],
  [
    'immense.png',
    () => picture(9000, 9000).png({ compressionLevel: 1 }).toBuffer(),
    413,
    '64 millions de pixels',
  ],
  ['lourde.jpg', () => Buffer.alloc(10_000_001), 413, 'dépasse 10'],
])('%s is refused by name', async (name, content, status, cause) => {
  const user = await app.user();
  expect(await upload(user, await content(), name)).toEqual([
    status,
    expect.stringMatching(`${name}.*${cause}`),
  ]);
  expect(await avatarUrl(user)).toBeNull();
});

test('is refused to a visitor, a dead token and a read-only one', async () => {
  const clients = [app.guest, app.bearer('abc'), await app.apiToken(await app.user())];
  expect(await Promise.all(clients.map(async (client) => (await upload(client, 'x'))[0]))).toEqual([
    401, 401, 403,
  ]);
});
