import { serverAudits } from 'graphql-http';
import { useApp } from './harness/test-app.js';

const app = useApp();

const musts = serverAudits({ url: () => `${app.url}/graphql` }).filter(({ name }) => name.startsWith('MUST'));

test.each(musts)('GraphQL over HTTP: $name', async ({ fn }) => {
  const { status, reason } = await fn();
  expect({ status, reason }).toEqual({ status: 'ok', reason: undefined });
});
