import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { useApp } from '../../test/harness/test-app.js';
import { loadDemo } from './load-demo.js';

const page = readFileSync(new URL('../../../docs/api.md', import.meta.url), 'utf8');
const blocks = [...page.matchAll(/^```(\w+)\n(.*?)^```/gms)].map(([, language, text]) => ({
  language,
  text,
}));

/** Each block of a language, with the answer that the page shows right after it. */
const examples = (wanted, answerLanguage) =>
  blocks.flatMap(({ language, text }, index) => {
    const next = blocks[index + 1];
    return language === wanted ? [{ text, shown: next?.language === answerLanguage && next.text }] : [];
  });

const withWildcards = (json) =>
  JSON.parse(json, (_key, value) => (value === '…' ? expect.anything() : value));

const app = useApp();
beforeAll(() => loadDemo(app.services));

test('each operation of the API’s page gives the answer shown, or no error', async () => {
  const operations = examples('graphql', 'json');
  expect(operations.length).toBeGreaterThanOrEqual(5);
  let caller = app.guest;
  let eventId;
  for (const { text, shown } of operations) {
    const { data, errors } = await caller.attempt(text, { eventId });
    const expected = { errors: undefined, ...(shown && withWildcards(shown)) };
    expect({ text, data, errors }).toMatchObject({ text, ...expected });
    if (data?.signIn) caller = app.bearer(data.signIn.accessToken);
    eventId ??= data?.events?.items[0].id;
  }
});

test('its script prints the lines shown, with a read-only token', async () => {
  const [{ text, shown }] = examples('js', 'text');
  const [orga] = await app.sql("SELECT id FROM users WHERE email = 'orga@example.org'");
  const { authorization } = await (await app.apiToken(orga)).headers();
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', text], {
    env: { COULISSES_URL: app.url, COULISSES_TOKEN: authorization.replace('Bearer ', '') },
  });
  expect(stdout).toContain(shown.replace('…\n', ''));
});
