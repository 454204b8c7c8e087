import { formatNumber, quoted } from '../../../kernel/french.js';
import { damaged, overLimit } from './refusals.js';

const MOST_VALUES = 1_000_000;
const [QUOTE, BACKSLASH, COMMA, LIST, OBJECT] = Buffer.from('"\\,[{');

/** A few megabytes of `[{},{},…` would take gigabytes once parsed and checked. */
function requireFewValues(bytes: Buffer): void {
  let [values, isInText] = [0, false];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === BACKSLASH) at++;
    else if (byte === QUOTE) isInText = !isInText;
    else if (!isInText && (byte === COMMA || byte === LIST || byte === OBJECT)) values++;
  }
  if (values > MOST_VALUES) throw overLimit(`${formatNumber(MOST_VALUES)} de valeurs`);
}

export function parseJson(path: string, bytes: Buffer): unknown {
  requireFewValues(bytes);
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw damaged(`le fichier ${quoted(path)} est illisible`);
  }
}
