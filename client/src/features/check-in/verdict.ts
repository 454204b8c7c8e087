import { CircleCheck, CircleX, History, Ticket, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { StatusLook } from '../../shared/layout/status-badge';
import type { ArrivalFragment } from './check-in.generated';
import type { Visit } from './use-desk';

export function verdict(
  { status, checkedInAt, missing }: ArrivalFragment,
  { isJustIn, isRunning }: Visit,
): StatusLook & { icon: LucideIcon } {
  if (isRunning) return { label: 'Pointage en cours…', color: 'gray', icon: Ticket };
  if (status !== 'CONFIRMED') return { label: 'Pas de place confirmée', color: 'red', icon: CircleX };
  if (!checkedInAt) return { label: 'Arrivée à pointer', color: 'gray', icon: Ticket };
  if (!isJustIn) return { label: 'Arrivée déjà pointée', color: 'blue', icon: History };
  if (missing.length > 0)
    return { label: 'Arrivée pointée, dossier incomplet', color: 'yellow', icon: TriangleAlert };
  return { label: 'Arrivée pointée, tout est en ordre', color: 'green', icon: CircleCheck };
}
