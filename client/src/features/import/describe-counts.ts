import { count } from '../../shared/format/text';
import type { ImportTotalsFragment } from './import.generated';

/** `12 ajouts, 1 mise à jour, 3 personnes sans changement` */
export function describeCounts({ created, updated, unchanged }: ImportTotalsFragment): string {
  const parts = [
    created > 0 && count(created, 'ajout'),
    updated > 0 && count(updated, 'mise à jour', 'mises à jour'),
    unchanged > 0 && `${count(unchanged, 'personne')} sans changement`,
  ];
  return parts.filter(Boolean).join(', ') || 'Personne à importer';
}
