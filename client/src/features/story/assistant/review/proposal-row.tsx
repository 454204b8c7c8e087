import { Circle, Stack, Text } from '@chakra-ui/react';
import { Check, ChevronRight, Feather, Hourglass, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { formatRelative } from '../../../../shared/format/dates';
import { count } from '../../../../shared/format/text';
import { LinkRow } from '../../../../shared/layout/link-row';
import { formatSteps } from './progress/step-count';
import type { ProposalRowFragment } from './proposal-row.generated';

function standingOf(proposal: ProposalRowFragment): [LucideIcon, string, string] {
  const { status, steps, pendingCount, acceptedCount, rejectedCount } = proposal;
  const progress = formatSteps(steps);
  if (status === 'RUNNING') return [Hourglass, 'blue', `En cours d’écriture\u00a0: ${progress}`];
  if (status === 'FAILED') return [TriangleAlert, 'red', `Échec après ${progress}`];
  if (pendingCount > 0) return [Feather, 'accent', `${count(pendingCount, 'élément')} à relire`];
  if (acceptedCount > 0)
    return [Check, 'green', count(acceptedCount, 'élément accepté', 'éléments acceptés')];
  if (rejectedCount > 0) return [Feather, 'gray', 'Écartée'];
  return [Feather, 'gray', status === 'CANCELLED' ? 'Annulée' : 'Rien à proposer'];
}

interface Props {
  eventId: string;
  proposal: ProposalRowFragment;
  children?: ReactNode;
}

export function ProposalRow({ eventId, proposal, children }: Props): ReactNode {
  const { pathname, search, hash } = useLocation();
  const [Icon, color, standing] = standingOf(proposal);
  return (
    <LinkRow to={`/events/${eventId}/proposals/${proposal.id}`} state={{ from: pathname + search + hash }}>
      <Circle size="10" colorPalette={color} bg="colorPalette.subtle" color="colorPalette.fg">
        <Icon size={18} />
      </Circle>
      <Stack flex="1" minW="0" gap="0.5">
        <Text fontWeight="semibold">{proposal.label}</Text>
        <Text textStyle="sm" color="fg.muted">
          {standing}&nbsp;· {formatRelative(proposal.createdAt)}
        </Text>
        {children}
      </Stack>
      <ChevronRight size={18} />
    </LinkRow>
  );
}
