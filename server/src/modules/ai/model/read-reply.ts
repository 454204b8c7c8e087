import { z } from 'zod';
import type { ModelReply } from '../../../kernel/ports.js';
import { GenerationError } from '../generation-error.js';

const MAX_LISTED_ISSUES = 10;

/** PostgreSQL stores neither a null character nor half a surrogate pair. */
export function storable(text: string): string {
  return text.replaceAll('\0', '').toWellFormed();
}

/** Small local models often think aloud first, or put a code fence or a sentence around their JSON. */
function objectIn(text: string): string {
  const answer = text.trimStart().startsWith('<think>') ? text.slice(text.indexOf('</think>')) : text;
  const isList = /^\s*(```\w*\s*)?\[/.test(answer);
  return isList ? answer : answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(objectIn(text), (_key, value: unknown) =>
      typeof value === 'string' ? storable(value) : value,
    );
  } catch {
    throw new GenerationError('INVALID_REPLY', { detail: 'La réponse n’est pas un objet JSON valide.' });
  }
}

export function readReply<Shape>({ text, ending }: ModelReply, schema: z.ZodType<Shape>): Shape {
  if (ending !== 'COMPLETE') throw new GenerationError(ending);
  const result = schema.safeParse(parseJson(text), { error: z.locales.fr().localeError });
  if (result.success) return result.data;
  const detail = result.error.issues
    .slice(0, MAX_LISTED_ISSUES)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')} : ${message}` : message))
    .join('\n');
  throw new GenerationError('INVALID_REPLY', { detail });
}
