import { typeset } from '../../../kernel/french.js';
import type { HeldWishes, Targets } from '../../casting/index.js';
import { GENDERS } from '../characters/words.js';

export function summarise(wishes: HeldWishes, targets: Targets): { choices: string[]; limits: string[] } {
  const namesOf = (ids: string[]): string[] => ids.flatMap((id) => targets.get(id)?.name ?? []);
  const limits = {
    Refus: namesOf(wishes.refusalIds),
    Genres: wishes.genders.map((gender) => GENDERS[gender][0].toLowerCase()),
    'Thèmes refusés': wishes.themes,
    'Jouer avec': wishes.friends,
    Éviter: wishes.avoided,
  };
  return {
    choices: namesOf(wishes.choiceIds),
    limits: Object.entries(limits)
      .filter(([, values]) => values.length > 0)
      .map(([label, values]) => typeset(`${label} : `) + values.join(', ')),
  };
}
