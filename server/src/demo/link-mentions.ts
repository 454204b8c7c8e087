import { typeset } from '../kernel/french.js';

export interface Mentioned {
  id: string;
  name: string;
}

/** A copy of plain data whose texts are typeset, with an id for each `@key`, be it a mention or a mark's end. */
export function linkMentions<Content>(content: Content, cast: Map<string, Mentioned>): Content {
  const link = (text: string): string =>
    text.replace(/@([a-z]+)(\}?)/g, (_match, key: string, endOfMark: string) => {
      const character = cast.get(key);
      if (!character) throw new Error(`The demo has no character "${key}".`);
      return endOfMark ? `@${character.id}}` : `@[${character.name}](${character.id})`;
    });
  const bindHours = (text: string): string => text.replace(/(?<=\d) (?=h\b)|(?<=\d h) (?=\d)/g, '\u00a0');

  return JSON.parse(JSON.stringify(content), (_key, value: unknown) =>
    typeof value === 'string' ? link(bindHours(typeset(value))) : value,
  ) as Content;
}
