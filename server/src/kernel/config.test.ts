import { readSettings } from './config.js';

test('defaults to loopback, port 4000 and a directory of its own for the demo', () => {
  expect(readSettings({ environment: { PORT: '' } })).toMatchObject({
    port: 4000,
    host: '127.0.0.1',
    dataDir: expect.stringMatching(/data$/),
  });
  expect(readSettings({ environment: {}, demo: true }).dataDir).toMatch(/data-demo$/);
});

test.each([
  ['PORT', '70000'],
  ['PORT', '40.5'],
  ['PUBLIC_URL', 'gn.example.org'],
  ['PUBLIC_URL', 'https://example.org/gn'],
  ['DATABASE_URL', 'mysql://gn:hunter2@db/gn'],
  ['BACKUP_HOURS', '4,24'],
  ['BACKUP_KEEP_DAYS', '0'],
  ['SMTP_URL', 'smtp.example.org:587'],
  ['MAIL_FROM', 'Nous <gn@example.org>'],
  ['SECRET_KEY', 'hunter2'],
  ['LOG_LEVEL', 'bavard'],
  ['AI_PROVIDER', 'hunter2'],
  ['AI_API_KEY', 'hunter2 '],
  ['AI_BASE_URL', 'http://gn:hunter2@127.0.0.1/v1'],
])('names %s when it is %s, without echoing it', (name, value) => {
  const read = () => readSettings({ environment: { [name]: value } });
  expect(read).toThrow(`Le réglage ${name} doit être`);
  expect(read).not.toThrow('hunter2');
});

test('has no default secret for a database server', () => {
  expect(() => readSettings({ environment: { DATABASE_URL: 'postgres://db/gn' } })).toThrow(
    'SECRET_KEY est obligatoire',
  );
});

test.each([
  ['AI_PROVIDER', { AI_MODEL: 'petit' }],
  ['AI_MODEL', { AI_PROVIDER: 'mistral', AI_API_KEY: 'k' }],
  ['AI_API_KEY', { AI_PROVIDER: 'anthropic', AI_MODEL: 'petit' }],
  ['AI_API_KEY', { AI_PROVIDER: 'openai-compatible', AI_MODEL: 'petit' }],
])('asks for %s with %j', (name, environment) => {
  expect(() => readSettings({ environment })).toThrow(`${name} est obligatoire`);
});

test('needs no key for a compatible server of one’s own', () => {
  const environment = {
    AI_PROVIDER: 'openai-compatible',
    AI_MODEL: 'petit',
    AI_BASE_URL: 'http://127.0.0.1/v1',
  };
  expect(readSettings({ environment }).modelConnection).toEqual({
    provider: 'OPENAI_COMPATIBLE',
    model: 'petit',
    baseUrl: 'http://127.0.0.1/v1',
    apiKey: null,
  });
});
