import { formatPlainDate } from '../../shared/format/plain-date';
import type { ChildFragment } from './children.generated';

export function describeBirth({ birthDate }: ChildFragment): string {
  return birthDate ? `Né·e le ${formatPlainDate(birthDate)}` : 'Date de naissance inconnue';
}
