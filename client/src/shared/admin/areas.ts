import {
  CalendarCog,
  ChartColumn,
  CirclePlus,
  Inbox,
  Megaphone,
  ShieldCheck,
  SlidersHorizontal,
  Sparkles,
  SquareTerminal,
  UserRoundCog,
  type LucideIcon,
} from 'lucide-react';

export interface AdminArea {
  to: string;
  label: string;
  icon: LucideIcon;
  description: string;
  /** Without it, the area has nothing to show. */
  permission?: string;
}

export const MAIN_AREAS: AdminArea[] = [
  {
    to: '/admin/users',
    label: 'Utilisateurs',
    icon: UserRoundCog,
    description: 'Chercher, inviter, aider ou suspendre.',
    permission: 'users.read',
  },
  {
    to: '/admin/events',
    label: 'Gestion Événements',
    icon: CalendarCog,
    description: 'Voir et modérer tous les jeux.',
    permission: 'events.moderate',
  },
  {
    to: '/admin/communications',
    label: 'Communications',
    icon: Megaphone,
    description: 'Écrire aux utilisateurs.',
    permission: 'communications.send',
  },
  {
    to: '/admin/reports',
    label: 'Rapports',
    icon: ChartColumn,
    description: 'Suivre et exporter l’activité.',
    permission: 'reports.read',
  },
  {
    to: '/admin/settings',
    label: 'Paramètres système',
    icon: SlidersHorizontal,
    description: 'Régler et surveiller le site.',
  },
];

export const OTHER_AREAS: AdminArea[] = [
  {
    to: '/admin/roles',
    label: 'Rôles et audit',
    icon: ShieldCheck,
    description: 'Demandes, permissions, journal et notes.',
  },
  {
    to: '/admin/contact',
    label: 'Boîte de contact',
    icon: Inbox,
    description: 'Répondre aux messages reçus.',
    permission: 'support.manage',
  },
  {
    to: '/admin/ultimate-ai',
    label: 'Ultimate AI',
    icon: Sparkles,
    description: 'Moteur, templates et consommation.',
    permission: 'ai.manage',
  },
  {
    to: '/admin/playground',
    label: 'Explorateur d’API',
    icon: SquareTerminal,
    description: 'Interroger les données en GraphQL.',
  },
  {
    to: '/admin/create-event',
    label: 'Créer un événement',
    icon: CirclePlus,
    description: 'Sans quota mensuel.',
    permission: 'events.create',
  },
];

export const ADMIN_AREAS = [...MAIN_AREAS, ...OTHER_AREAS];
