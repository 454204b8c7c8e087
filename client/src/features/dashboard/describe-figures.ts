import { CalendarDays, History, Star, Users, VenetianMask, type LucideIcon } from 'lucide-react';
import { formatNumber } from '../../shared/format/numbers';
import { formatScore } from '../../shared/format/score';
import type { FiguresFragment } from './figures.generated';

export interface Figure {
  label: string;
  icon: LucideIcon;
  value: string;
  /** Why there is nothing to show. */
  note?: string;
}

function tally(
  [one, several]: [string, string],
  icon: LucideIcon,
  quantity: number,
  whyNone: string,
): Figure {
  const label = quantity < 2 ? one : several;
  return { label, icon, value: formatNumber(quantity), note: quantity === 0 ? whyNone : undefined };
}

export function describeFigures(
  figures: FiguresFragment,
): Record<'upcoming' | 'past' | 'friends' | 'rating', Figure> {
  const { upcomingEventCount, pastEventCount, contactCount, averageRating } = figures;
  return {
    upcoming: tally(
      ['Événement à venir', 'Événements à venir'],
      CalendarDays,
      upcomingEventCount,
      'Aucune place confirmée.',
    ),
    past: tally(
      ['Événement passé', 'Événements passés'],
      History,
      pastEventCount,
      'Vous n’avez pas encore joué.',
    ),
    friends: tally(['Ami', 'Amis'], Users, contactCount, 'Vous n’avez pas encore de contact.'),
    rating: {
      label: 'Note moyenne',
      icon: Star,
      value: averageRating === null ? '—' : formatScore(averageRating),
      note: averageRating === null ? 'Vous n’avez noté aucun événement.' : undefined,
    },
  };
}

export function describeRoleCount(roleCount: number): Figure {
  return tally(['Personnage', 'Personnages'], VenetianMask, roleCount, 'Aucune fiche reçue.');
}
