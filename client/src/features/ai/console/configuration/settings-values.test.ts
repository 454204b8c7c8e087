import { expect, test } from '@jest/globals';
import type { SettingsFormFragment } from './configuration.generated';
import { schema, toChanges, toValues } from './settings-values';

const saved: SettingsFormFragment = {
  __typename: 'AiSettings',
  provider: 'OPENAI_COMPATIBLE',
  model: 'plume',
  baseUrl: 'http://127.0.0.1:9/v1',
  hasKey: true,
  isFromEnvironment: false,
  temperature: 0.7,
  maxTokens: 2048,
  contextTokens: 32_000,
  timeoutSeconds: 60,
  dailyCredits: 1000,
  requestsPerMinute: 10,
  viewerCanEdit: true,
};

test.each([
  ['nothing when nothing changed', { model: ' plume ', temperature: '0.70' }, {}],
  ['a number with a comma', { temperature: '1,2' }, { temperature: 1.2 }],
  ['null for an emptied field', { temperature: '' }, { temperature: null }],
  ['a new key', { apiKey: 'neuve' }, { apiKey: 'neuve' }],
  ['null to erase the key', { apiKey: 'neuve', erasesKey: true }, { apiKey: null }],
  ['no hidden field', { provider: 'BUILT_IN', model: 'autre', apiKey: 'neuve' }, { provider: 'BUILT_IN' }],
])('the form sends %s', (_, typed, sent) => {
  expect(toChanges(saved, schema.parse({ ...toValues(saved), ...typed }))).toEqual(sent);
});
