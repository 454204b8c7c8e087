import { ArchiveRestore, CalendarX, Eye, EyeOff, Trash2, type LucideIcon } from 'lucide-react';
import type { Moderation } from '../../shared/api/schema.generated';

interface Decision {
  icon: LucideIcon;
  verb: string;
  /** Follows the event's title. */
  consequence: string;
  /** Who reads the reason. */
  readers: string;
  done: string;
}

const OWNER_READS = 'Le propriétaire le lira.';
const TEAM_READS = 'L’équipe de l’événement le lira.';

export const DECISIONS: Record<Moderation, Decision> = {
  HIDE: {
    icon: EyeOff,
    verb: 'Masquer',
    consequence:
      'deviendra privé, et son équipe ne pourra pas le republier. Elle y garde accès, comme les inscrits.',
    readers: TEAM_READS,
    done: 'Événement masqué',
  },
  UNHIDE: {
    icon: Eye,
    verb: 'Réafficher',
    consequence: 'retrouvera la visibilité qu’il avait avant d’être masqué.',
    readers: OWNER_READS,
    done: 'Masquage levé',
  },
  CANCEL: {
    icon: CalendarX,
    verb: 'Annuler',
    consequence: 'sera annulé. Tous les inscrits sont prévenus, et les rappels s’arrêtent.',
    readers: 'Le propriétaire et tous les inscrits le liront.',
    done: 'Événement annulé',
  },
  DELETE: {
    icon: Trash2,
    verb: 'Supprimer',
    consequence:
      'sera supprimé. Il peut être restauré pendant 30\u00a0jours, et reste alors masqué. S’il a des inscrits, annulez-le d’abord.',
    readers: TEAM_READS,
    done: 'Événement supprimé',
  },
  RESTORE: {
    icon: ArchiveRestore,
    verb: 'Restaurer',
    consequence:
      'sera rendu à son équipe. S’il était masqué, il le reste jusqu’à ce que vous le réaffichiez.',
    readers: OWNER_READS,
    done: 'Événement restauré',
  },
};
