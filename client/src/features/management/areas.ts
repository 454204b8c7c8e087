import {
  ChartColumn,
  ClipboardList,
  Drama,
  FileUp,
  History,
  Mail,
  MailPlus,
  Pencil,
  RadioTower,
  ScanLine,
  ScrollText,
  Shuffle,
  Star,
  Ticket,
  UserCog,
  Users,
  Wallet,
  type LucideIcon,
} from 'lucide-react';
import type { AreaLinksFragment } from './area-links.generated';

interface Area {
  label: string;
  hint: string;
  icon: LucideIcon;
  /** Follows the event's own address. */
  path: string;
  needs: Exclude<keyof AreaLinksFragment['viewerCan'], '__typename'>;
  /** One of the quick actions of the phone's panel. */
  isQuick?: boolean;
}

const AREAS: Area[] = [
  {
    label: 'Participants',
    hint: 'Inscrits et liste d’attente',
    icon: Users,
    path: '/manage/participants',
    needs: 'readRegistrations',
  },
  {
    label: 'Inscriptions et tarifs',
    hint: 'Ouverture, quotas, options et sécurité',
    icon: Ticket,
    path: '/manage/tickets',
    needs: 'manageRegistrations',
  },
  {
    label: 'Paiements',
    hint: 'Qui a payé, qui doit quoi',
    icon: Wallet,
    path: '/manage/payments',
    needs: 'manageMoney',
  },
  {
    label: 'Questionnaire',
    hint: 'Ce que vous demandez aux inscrits',
    icon: ClipboardList,
    path: '/manage/questionnaire',
    needs: 'manageRegistrations',
  },
  {
    label: 'Import',
    hint: 'Depuis un tableau ou une billetterie',
    icon: FileUp,
    path: '/manage/import',
    needs: 'manageRegistrations',
  },
  {
    label: 'Pointage',
    hint: 'Pointer les arrivées',
    icon: ScanLine,
    path: '/manage/check-in',
    needs: 'readRegistrations',
  },
  {
    label: 'Régie',
    hint: 'Mener le jeu, le jour venu',
    icon: RadioTower,
    path: '/run',
    needs: 'readStory',
    isQuick: true,
  },
  {
    label: 'Équipe',
    hint: 'Qui fait quoi',
    icon: UserCog,
    path: '/manage/team',
    needs: 'manage',
    isQuick: true,
  },
  {
    label: 'Invités',
    hint: 'L’accès à un jeu privé',
    icon: MailPlus,
    path: '/manage/guests',
    needs: 'inviteGuests',
    isQuick: true,
  },
  { label: 'Informations', hint: 'Date, lieu, prix et places', icon: Pencil, path: '/edit', needs: 'edit' },
  {
    label: 'Personnages',
    hint: 'Les rôles et leurs fiches',
    icon: Drama,
    path: '?tab=characters',
    needs: 'readStory',
    isQuick: true,
  },
  {
    label: 'Distribution',
    hint: 'Selon les vœux des joueurs',
    icon: Shuffle,
    path: '/casting',
    needs: 'writeStory',
  },
  {
    label: 'Scénario',
    hint: 'Les intrigues',
    icon: ScrollText,
    path: '?tab=scenario',
    needs: 'readStory',
    isQuick: true,
  },
  {
    label: 'Messages',
    hint: 'Les annonces de l’équipe',
    icon: Mail,
    path: '?tab=communications',
    needs: 'readMessages',
  },
  {
    label: 'Statistiques',
    hint: 'Inscriptions et notes',
    icon: ChartColumn,
    path: '?tab=analytics',
    needs: 'readStats',
    isQuick: true,
  },
  {
    label: 'Avis',
    hint: 'Les retours des joueurs',
    icon: Star,
    path: '/manage/reviews',
    needs: 'manage',
    isQuick: true,
  },
  { label: 'Journal', hint: 'Qui a changé quoi', icon: History, path: '/manage/history', needs: 'readStats' },
];

/** Those that the viewer may open and has a use for, each with its whole address. */
export function areasOf({ id, viewerCan, involvesMoney }: AreaLinksFragment): Area[] {
  const offered = { ...viewerCan, manageMoney: involvesMoney };
  return AREAS.filter(({ needs }) => offered[needs]).map((area) => ({
    ...area,
    path: `/events/${id}${area.path}`,
  }));
}
