import { PASSWORD, passwordHash } from '../../../../test/harness/builders.js';
import { CREATE_EVENT } from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

async function issue(input = {}) {
  const user = await app.user({ role: 'ORGANIZER', password_hash: await passwordHash() });
  const { secret, account } = await user.run(
    `mutation ($input: CreateApiTokenInput!) {
      createApiToken(password: "${PASSWORD}", input: $input) { secret account { apiTokens { id name canWrite expiresAt } } }
    }`,
    { input: { name: 'Trombinoscope', ...input } },
  );
  return { user, secret, script: app.bearer(secret), token: account.apiTokens[0] };
}

const statusOf = async (script) => (await script.attempt('{ me { id } }')).status;

test('is read-only for 90 days by default, and stored hashed', async () => {
  const { user, secret, script, token } = await issue();
  expect(token).toMatchObject({
    name: 'Trombinoscope',
    canWrite: false,
    expiresAt: '2027-06-08T09:00:00.000Z',
  });
  expect(await script.run('{ me { id } }')).toEqual({ id: user.id });
  expect((await script.attempt(CREATE_EVENT, { input: { title: 'Jeu' } })).message).toContain(
    'lecture seule',
  );
  expect((await user.run('{ account { apiTokens { lastUsedAt } } }')).apiTokens).toEqual([
    { lastUsedAt: app.now.toISOString() },
  ]);
  expect(JSON.stringify(await app.sql('SELECT * FROM api_tokens'))).not.toContain(secret);
});

test('writes when asked to, until it expires', async () => {
  const { script } = await issue({ canWrite: true, lifetimeDays: 1 });
  expect((await script.run(CREATE_EVENT, { input: { title: 'Jeu' } })).title).toBe('Jeu');
  app.advance({ hours: 24 });
  expect(await statusOf(script)).toBe(401);
});

test('is revoked by its owner alone, and ends with a suspension', async () => {
  const [first, second] = [await issue(), await issue()];
  const revoke = `mutation { revokeApiToken(id: "${first.token.id}") { id } }`;
  await second.user.run(revoke);
  expect(await statusOf(first.script)).toBe(200);
  await first.user.run(revoke);
  await app.sql("UPDATE users SET status = 'SUSPENDED' WHERE id = $1", [second.user.id]);
  expect([await statusOf(first.script), await statusOf(second.script)]).toEqual([401, 401]);
});
