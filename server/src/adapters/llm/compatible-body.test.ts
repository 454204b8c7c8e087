import { compatibleBody } from './compatible-body.js';

test.each([
  ['https://api.openai.com/v1', 'max_completion_tokens'],
  ['https://eu.api.openai.com/v1', 'max_completion_tokens'],
  ['https://api.openai.com.example.org/v1', 'max_tokens'],
  ['http://localhost:11434/v1', 'max_tokens'],
])('%s is told its limit by %s', (baseUrl, name) => {
  expect(compatibleBody(baseUrl, { model: 'm', max_tokens: 500 })).toEqual({ model: 'm', [name]: 500 });
});
