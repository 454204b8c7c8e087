import { CalendarDays, CirclePlus, House, Ticket, type LucideIcon } from 'lucide-react';
import { useIsSignedIn } from '../../shared/session/session';
import { useViewer } from '../../shared/session/use-viewer';

export interface Destination {
  to: string;
  label: string;
  /** For the bottom bar, when the label is too long for it. */
  shortLabel?: string;
  icon: LucideIcon;
}

export const PUBLIC_DESTINATIONS: Destination[] = [
  { to: '/', label: 'Accueil', icon: House },
  { to: '/events', label: 'Événements', icon: CalendarDays },
];

const MY_EVENTS: Destination = { to: '/user/events', label: 'Mes Événements', icon: Ticket };
const CREATE_EVENT: Destination = {
  to: '/create-event',
  label: 'Créer un Événement',
  shortLabel: 'Créer',
  icon: CirclePlus,
};

export function useAccountDestinations(): Destination[] {
  const isOrganizer = useViewer()?.eventCreation.isOrganizer;
  if (!useIsSignedIn()) return [];
  return isOrganizer ? [MY_EVENTS, CREATE_EVENT] : [MY_EVENTS];
}
