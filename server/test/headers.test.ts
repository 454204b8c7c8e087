import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CLIENT_DIRECTORY } from '../src/kernel/paths.js';
import { put } from './harness/archive.js';
import { buildGame, png, uploadPicture } from './harness/story.js';
import { useApp } from './harness/test-app.js';

const app = useApp({ PUBLIC_URL: 'https://gn.example.org' });

async function ask(path, headers = {}, init = {}) {
  const response = await fetch(app.url + path, { headers, ...init });
  const text = await response.text();
  return { status: response.status, text, header: (name) => response.headers.get(name) };
}

test.each(['/', '/graphql', '/healthz', '/unsubscribe/x', '/gone.js'])(
  '%s has the security headers',
  async (path) => {
    const { header } = await ask(path);
    const policy = header('content-security-policy').split(';');
    expect(policy).toEqual(
      expect.arrayContaining([
        "default-src 'none'",
        "script-src 'self'",
        "base-uri 'none'",
        "frame-ancestors 'none'",
        "form-action 'self'",
      ]),
    );
    expect(policy.filter((directive) => /unsafe|\*|https?:/.test(directive))).toEqual([
      "style-src 'self' 'unsafe-inline'",
    ]);
    expect(header('permissions-policy')).toMatch(/camera=\(self\).*microphone=\(\)/);
    expect(
      ['x-content-type-options', 'referrer-policy', 'strict-transport-security', 'x-powered-by'].map(header),
    ).toEqual(['nosniff', 'no-referrer', 'max-age=31536000', null]);
  },
);

describe('no cache crosses viewers', () => {
  let game, viewers;
  beforeAll(async () => {
    game = await buildGame(app, { name: 'Orme', secrets: ['Elle a menti.'] });
    await game.publish();
    await put(app, game.owner, `/uploads/events/${game.eventId}/cover`, await png());
    viewers = [game.owner, game.players[0], game.players[1], app.guest];
  });
  const askAsEach = async (path, headers = {}, init = {}) => {
    const answers = [];
    for (const viewer of viewers)
      answers.push(await ask(path, { ...(await viewer.headers()), ...headers }, init));
    return answers;
  };
  const expectUnstored = (answers) =>
    expect(answers.map(({ header }) => header('cache-control'))).toEqual(
      answers.map(() => expect.stringMatching(/^(private, )?no-store$/)),
    );

  test('the API answers each viewer afresh, by POST and by GET', async () => {
    const query = `{ me { id } event(id: "${game.eventId}") { characters { secrets } } }`;
    const json = { 'content-type': 'application/json' };
    for (const answers of [
      await askAsEach('/graphql', json, { method: 'POST', body: JSON.stringify({ query }) }),
      await askAsEach(`/graphql?${new URLSearchParams({ query })}`, json),
    ]) {
      expectUnstored(answers);
      expect(answers.map(({ text }) => JSON.parse(text).data.me?.id)).toEqual(viewers.map(({ id }) => id));
      expect(answers.map(({ text }) => text.includes('menti'))).toEqual([true, false, false, false]);
    }
  });

  test("files and downloads are not stored, and a reader's validator opens nothing to another", async () => {
    const { eventId, owner } = game;
    const [{ id: sheetId }] = await app.sql('SELECT id FROM sheets');
    for (const path of [
      `/story-files/${await uploadPicture(app, owner, eventId)}`,
      `/downloads/sheets/${sheetId}.pdf`,
      `/downloads/events/${eventId}/sheets.zip`,
      `/downloads/events/${eventId}/archive`,
    ]) {
      const answers = await askAsEach(path);
      expectUnstored(answers);
      const validator = { 'if-none-match': '*', 'cache-control': 'max-age=0' };
      const strangers = (await askAsEach(path, validator)).slice(2);
      expect(answers.map(({ status }) => status)).toContain(200);
      expect(strangers.filter(({ status }) => status < 400)).toEqual([]);
    }
  });

  test("a signed address is kept by its reader's browser alone", async () => {
    const { coverUrl } = await game.owner.event(game.eventId, 'coverUrl');
    const { status, header } = await ask(coverUrl);
    expect([status, header('cache-control')]).toEqual([200, 'private, max-age=3600']);
  });

  test('what a shared cache may keep is the same for everyone, and sets no cookie', async () => {
    const hidden = await game.owner.call(
      'createEvent',
      { input: { title: 'Huis clos', visibility: 'PRIVATE' } },
      'id',
    );
    const script = readdirSync(join(CLIENT_DIRECTORY, 'assets')).find((name) => name.endsWith('.js'));
    const pages = ['/', '/events', `/events/${game.eventId}`, `/events/${hidden.id}`, '/dashboard'];
    for (const path of [...pages, `/events/${game.eventId}/cover.jpg`, `/assets/${script}`]) {
      const answers = await askAsEach(path);
      const lifetime = path.startsWith('/assets') ? expect.stringContaining('immutable') : 'no-cache';
      expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
      for (const { status, header } of answers)
        expect([status, header('cache-control'), header('set-cookie')]).toEqual([200, lifetime, null]);
    }
    expectUnstored(await askAsEach('/assets/gone.js'));
  });
});
