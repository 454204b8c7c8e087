import { quoted } from '../../../kernel/french.js';
import type { Area } from '../../../kernel/viewer.js';
import type { Action } from './action.js';

const VERBS = { created: 'créé', updated: 'modifié', deleted: 'supprimé', restored: 'rétabli' };

/** The actions on one kind of item. `name` has its article: « le tarif ». */
export function edits(area: Area, noun: string, name: string): Record<string, Action> {
  return Object.fromEntries(
    Object.entries(VERBS).map(([verb, done]): [string, Action] => [
      `${noun}.${verb}`,
      { area, describe: ({ item }) => `a ${done} ${name} ${item ? quoted(item) : 'qui n’existe plus'}` },
    ]),
  );
}
