// How each provider's API reads a request and writes its replies.

export const USAGE = { input: 120, output: 30 };

const textOf = (content) =>
  typeof content === 'string' ? content : (content ?? []).map(({ text }) => text).join('\n');

const said = (body, role) =>
  body.messages
    .filter((message) => message.role === role)
    .map(({ content }) => textOf(content))
    .join('\n');

const chat = {
  keyOf: (headers) => headers.authorization?.replace(/^Bearer /, ''),
  read: (body) => ({
    system: said(body, 'system'),
    prompt: said(body, 'user'),
    schema: body.response_format?.json_schema?.schema,
  }),
};

const completion = ({ model }, message, finish_reason) => ({
  id: 'completion-1',
  object: 'chat.completion',
  created: 1_800_000_000,
  model,
  choices: [{ index: 0, message: { role: 'assistant', ...message }, finish_reason }],
  usage: {
    prompt_tokens: USAGE.input,
    completion_tokens: USAGE.output,
    total_tokens: USAGE.input + USAGE.output,
  },
});

const openAiError = (message, type, code) => ({ error: { message, type, param: null, code } });
const mistralError = (message, type, code) => ({ object: 'error', message, type, param: null, code });
const anthropicError = (type, message) => ({ type: 'error', error: { type, message } });

const anthropicMessage = ({ model }, content, stop_reason) => ({
  id: 'msg_1',
  type: 'message',
  role: 'assistant',
  model,
  content,
  stop_reason,
  stop_sequence: null,
  usage: { input_tokens: USAGE.input, output_tokens: USAGE.output },
});

const forcedTool = (body) => body.tools?.find(({ name }) => name === 'json');
const toolUse = (input) => [{ type: 'tool_use', id: 'toolu_1', name: 'json', input }];

const CUT_JSON = '{"titre": "La Dernière';

export const WIRES = {
  OPENAI_COMPATIBLE: {
    ...chat,
    path: '/chat/completions',
    model: 'modele-local',
    text: (body, content) => completion(body, { content }, 'stop'),
    faults: {
      truncated: (body) => [200, completion(body, { content: CUT_JSON }, 'length')],
      refusal: (body) => [
        200,
        completion(body, { content: null, refusal: 'I cannot help with that.' }, 'stop'),
      ],
      rateLimit: () => [429, openAiError('Rate limit reached', 'requests', 'rate_limit_exceeded')],
      serverError: () => [500, openAiError('The server had an error', 'server_error', null)],
      badKey: (_body, key) => [
        401,
        openAiError(`Incorrect API key provided: ${key}`, 'invalid_request_error', 'invalid_api_key'),
      ],
    },
  },
  MISTRAL: {
    ...chat,
    path: '/chat/completions',
    model: 'mistral-small-latest',
    text: (body, content) => completion(body, { content, tool_calls: null }, 'stop'),
    faults: {
      truncated: (body) => [200, completion(body, { content: CUT_JSON }, 'length')],
      // Mistral's SDK knows no refusal: this is OpenAI's word for one.
      refusal: (body) => [200, completion(body, { content: '' }, 'content_filter')],
      rateLimit: () => [429, mistralError('Rate limit exceeded', 'rate_limited', '1300')],
      serverError: () => [503, mistralError('Service unavailable', 'internal_server_error', '3800')],
      badKey: () => [401, { detail: 'Unauthorized' }],
    },
  },
  ANTHROPIC: {
    path: '/messages',
    model: 'claude-sonnet-4-5',
    keyOf: (headers) => headers['x-api-key'],
    read: (body) => ({
      system: textOf(body.system),
      prompt: said(body, 'user'),
      schema: body.output_config?.format?.schema ?? forcedTool(body)?.input_schema,
    }),
    text: (body, text) => anthropicMessage(body, [{ type: 'text', text }], 'end_turn'),
    json: (body, json) => forcedTool(body) && anthropicMessage(body, toolUse(json), 'tool_use'),
    faults: {
      truncated: (body) => [
        200,
        anthropicMessage(
          body,
          forcedTool(body) ? toolUse({}) : [{ type: 'text', text: CUT_JSON }],
          'max_tokens',
        ),
      ],
      refusal: (body) => [200, anthropicMessage(body, [], 'refusal')],
      rateLimit: () => [429, anthropicError('rate_limit_error', 'Rate limit exceeded')],
      serverError: () => [529, anthropicError('overloaded_error', 'Overloaded')],
      badKey: () => [401, anthropicError('authentication_error', 'invalid x-api-key')],
    },
  },
};
