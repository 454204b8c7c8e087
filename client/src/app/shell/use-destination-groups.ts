import {
  CalendarCheck,
  CirclePlus,
  ClipboardList,
  Drama,
  Gauge,
  Settings,
  Sparkles,
  Ticket,
  Users,
} from 'lucide-react';
import { ADMIN_AREAS } from '../../shared/admin/areas';
import { useIsAdmin, useMay, useViewer } from '../../shared/session/use-viewer';
import { DASHBOARD, MESSAGES, PROFILE, PUBLIC_DESTINATIONS, type Destination } from './destinations';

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

const ADMIN_DASHBOARD: Destination = { to: '/admin/dashboard', label: 'Dashboard Admin', icon: Gauge };

/** Everywhere that a signed-in user can go. */
export function useDestinationGroups(): { title: string; destinations: Destination[] }[] {
  const isOrganizer = useViewer()?.eventCreation.isOrganizer;
  const administers = useIsAdmin();
  const may = useMay();
  const areas = ADMIN_AREAS.filter(({ permission }) => !permission || may(permission));
  const creation = isOrganizer && !administers ? [CREATE_EVENT] : [];
  const credits = isOrganizer || administers ? [AI_CREDITS] : [];
  return [
    { title: 'Navigation', destinations: [...PUBLIC_DESTINATIONS, ...creation] },
    ...(administers ? [{ title: 'Administration', destinations: [ADMIN_DASHBOARD, ...areas] }] : []),
    { title: 'Mon compte', destinations: [...ACCOUNT_DESTINATIONS, ...credits] },
  ];
}
