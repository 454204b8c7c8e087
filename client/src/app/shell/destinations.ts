import {
  CalendarDays,
  CircleHelp,
  House,
  LayoutDashboard,
  Mail,
  MessagesSquare,
  ShieldCheck,
  UserRound,
  type LucideIcon,
} from 'lucide-react';
import { useIsAdmin } from '../../shared/session/use-viewer';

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

const ADMINISTRATION: Destination = {
  to: '/admin/dashboard',
  label: 'Administration',
  shortLabel: 'Admin',
  icon: ShieldCheck,
};

/** The one dashboard that the bars have room for. */
export function useDashboard(): Destination {
  return useIsAdmin() ? ADMINISTRATION : DASHBOARD;
}
