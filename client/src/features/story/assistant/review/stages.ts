import { CalendarClock, Drama, Globe, Mail, Network, Users, type LucideIcon } from 'lucide-react';
import type { ProposalStage } from '../../../../shared/api/schema.generated';

export interface Stage {
  id: ProposalStage;
  label: string;
  icon: LucideIcon;
}

export const STAGES: Stage[] = [
  { id: 'UNIVERSE', label: 'Univers', icon: Globe },
  { id: 'CHARACTERS', label: 'Personnages', icon: Users },
  { id: 'RELATIONSHIPS', label: 'Relations', icon: Network },
  { id: 'INTRIGUES', label: 'Intrigues', icon: Drama },
  { id: 'ORGANIZATION', label: 'Organisation', icon: CalendarClock },
  { id: 'COMMUNICATIONS', label: 'Messages', icon: Mail },
];
