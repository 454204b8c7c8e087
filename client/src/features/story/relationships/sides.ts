import type { RelationshipFormFragment } from './relationship-dialogs.generated';

/** `de Soizic`, `d’Armand`, `d’Hélène`, `d’Yves`, but `de Yann`. */
function of(name: string): string {
  return /^(h?[aeiouœæ]|h?y[^aeiou])/i.test(name.normalize('NFD')) ? `d’${name}` : `de ${name}`;
}

export function sideLabel(reader: string, subject: string): string {
  return `Ce que lit ${reader} à propos ${of(subject)}`;
}

export type Sides = Pick<RelationshipFormFragment, 'isSecret' | 'textA' | 'textB'>;

export function isOneSidedByMistake({ isSecret, textA, textB }: Sides): boolean {
  return !isSecret && [textA, textB].filter((text) => text?.trim()).length === 1;
}
