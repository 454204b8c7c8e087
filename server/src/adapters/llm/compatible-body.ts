type Body = Record<string, unknown>;

/** OpenAI's reasoning models refuse `max_tokens`, the only name that many compatible servers know. */
export function compatibleBody(baseUrl: string, body: Body): Body {
  if (!/(^|\.)api\.openai\.com$/.test(new URL(baseUrl).hostname)) return body;
  const { max_tokens: limit, ...rest } = body;
  return { ...rest, max_completion_tokens: limit };
}
