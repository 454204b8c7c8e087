import { count } from './text';

/** `3 places prises sur 20` */
export function describeTierSeats({ heldSeats, quota }: { heldSeats: number; quota: number | null }): string {
  const held = count(heldSeats, 'place prise', 'places prises');
  if (quota === null) return `${held}, sans quota`;
  return quota === 0 ? 'Tarif fermé (quota de 0)' : `${held} sur ${quota}`;
}
