import {
  CalendarCheck,
  CalendarDays,
  CircleHelp,
  CirclePlus,
  ClipboardList,
  Drama,
  House,
  LayoutDashboard,
  Mail,
  MessagesSquare,
  Settings,
  ShieldCheck,
  Sparkles,
  Ticket,
  UserRound,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { isAdmin } from '../../shared/session/is-admin';
import { useViewer } from '../../shared/session/use-viewer';

export interface Destination {
  to: string;
  label: string;
  /** For the bottom bar, when the label is too long for it. */
  shortLabel?: string;
  icon: LucideIcon;
}

export const HOME: Destination = { to: '/', label: 'Accueil', icon: House };
export const EVENTS: Destination = { to: '/events', label: 'Événements', icon: CalendarDays };
export const MESSAGES: Destination = { to: '/user/messages', label: 'Messages', icon: MessagesSquare };
export const PROFILE: Destination = { to: '/user/profile', label: 'Mon profil', icon: UserRound };
export const DASHBOARD: Destination = {
  to: '/player/dashboard',
  label: 'Tableau de bord',
  shortLabel: 'Mon espace',
  icon: LayoutDashboard,
};

export const PUBLIC_DESTINATIONS: Destination[] = [
  HOME,
  EVENTS,
  { to: '/faq', label: 'FAQ / Aide', icon: CircleHelp },
  { to: '/contact', label: 'Contact', icon: Mail },
];

const CREATE_EVENT: Destination = { to: '/create-event', label: 'Créer un événement', icon: CirclePlus };

const AI_CREDITS: Destination = { to: '/user/ultimate-ai', label: 'Mes crédits IA', icon: Sparkles };

const ACCOUNT_DESTINATIONS: Destination[] = [
  DASHBOARD,
  { to: '/player/events', label: 'Mes événements', icon: CalendarCheck },
  { to: '/user/events', label: 'Mes participations', icon: Ticket },
  { to: '/user/registrations', label: 'Mes inscriptions', icon: ClipboardList },
  { to: '/user/characters', label: 'Mes personnages', icon: Drama },
  { to: '/user/contacts', label: 'Mes contacts', icon: Users },
  MESSAGES,
  PROFILE,
  { to: '/user/settings', label: 'Paramètres', icon: Settings },
];

const ADMINISTRATION = {
  title: 'Administration',
  destinations: [
    { ...CREATE_EVENT, to: '/admin/create-event' },
    { to: '/admin/communications', label: 'Communications', icon: Mail },
    { to: '/admin/roles', label: 'Demandes de rôle', icon: ShieldCheck },
    { to: '/admin/ultimate-ai', label: 'Ultimate AI', icon: Sparkles },
    AI_CREDITS,
  ],
};

/** Everywhere that a signed-in user can go. */
export function useDestinationGroups(): { title: string; destinations: Destination[] }[] {
  const viewer = useViewer();
  const administers = isAdmin(viewer?.me?.roles);
  const organizes = viewer?.eventCreation.isOrganizer && !administers;
  return [
    { title: 'Navigation', destinations: [...PUBLIC_DESTINATIONS, ...(organizes ? [CREATE_EVENT] : [])] },
    { title: 'Mon compte', destinations: [...ACCOUNT_DESTINATIONS, ...(organizes ? [AI_CREDITS] : [])] },
    ...(administers ? [ADMINISTRATION] : []),
  ];
}
