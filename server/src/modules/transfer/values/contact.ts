import { emailSchema } from '../../../kernel/validation.js';
import { toInternational } from '../../people/index.js';

export function readEmail(text: string): string | undefined {
  // Mail programs copy an address as « Name <address> ».
  const address = /<([^<>]+)>$/.exec(text)?.[1] ?? text.replace(/^mailto:/i, '');
  return emailSchema.safeParse(address.toLowerCase()).data;
}

/** E.164. A spreadsheet that took the phone for a number dropped its `0` or `+`, and may add decimals. */
export function readPhone(text: string): string | undefined {
  const typed = text.replace(/^'/, '').replace(/^(\d{9,})[.,]0+$/, '$1');
  if (/\de[+-]?\d/i.test(typed)) return undefined;
  const lostPlus = /^[1-9]\d{10,}$/.test(typed.replace(/[\s.-]/g, ''));
  return toInternational(lostPlus ? `+${typed}` : typed)?.replace(/ ext.*| /g, '');
}
