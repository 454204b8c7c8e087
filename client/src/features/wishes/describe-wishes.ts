import type { Gender } from '../../shared/api/schema.generated';
import { PLAYED_GENDERS } from '../../shared/played-genders';

export interface Target {
  id: string;
  name: string;
  isFaction: boolean;
}

export function nameTarget({ name, isFaction }: Target): string {
  return isFaction ? `${name} (faction)` : name;
}

export function numberNames(names: string[]): string {
  return names.map((name, index) => `${index + 1}.\u00a0${name}`).join('\u00a0· ');
}

export function describeChoices(choices: Target[]): string {
  return numberNames(choices.map(nameTarget));
}

export function describeGenders(genders: Gender[]): string {
  return genders.map((gender) => PLAYED_GENDERS[gender]).join(', ');
}

export const WISH_LABELS = {
  choices: 'Choix',
  refusals: 'Refus',
  genders: 'Genres acceptés',
  themes: 'Thèmes refusés',
  friends: 'Jouer avec',
  avoided: 'Ne pas jouer avec',
};
