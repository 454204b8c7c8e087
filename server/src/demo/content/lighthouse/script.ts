import type { createCharacter, createIntrigue, Gender } from '../../../modules/story/index.js';

/** In any text of this game, `@soizic` is a mention, and `{il|elle|iel@ange}` agrees with that character. */
export type Key =
  | 'soizic'
  | 'armand'
  | 'blanche'
  | 'erwan'
  | 'maryvonne'
  | 'jean'
  | 'claude'
  | 'madec'
  | 'naig'
  | 'favre'
  | 'ange'
  | 'dominique';

export type DemoCharacter = Parameters<typeof createCharacter>[2] & {
  /** The gender that its player chose. */
  playedAs?: Gender;
  /** An SVG path, stroked in a square of 100. */
  emblem: string;
};

export type DemoIntrigue = Parameters<typeof createIntrigue>[2] & {
  texts: Partial<Record<Key, string>>;
};
