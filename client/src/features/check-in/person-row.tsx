import { Box, Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatTime } from '../../shared/format/dates';
import { Panel } from '../../shared/layout/panel';
import { StatusBadge } from '../../shared/layout/status-badge';
import { describeRegistration } from '../../shared/registration-status';
import type { ArrivalFragment } from './check-in.generated';

interface Props {
  person: ArrivalFragment;
  timeZone: string;
  onCheckIn: (id: string) => void;
  onShow: (id: string) => void;
}

export function PersonRow({ person, timeZone, onCheckIn, onShow }: Props): ReactNode {
  const { id, user, tier, status, missing, checkedInAt } = person;
  const isConfirmed = status === 'CONFIRMED';
  const action = checkedInAt ? 'Voir' : 'Pointer';
  return (
    <Panel flexDirection="row" alignItems="center" gap="3" p="3" md={{ p: '3' }}>
      <Box flex="1" minW="0">
        <Text fontWeight="semibold">{user.displayName}</Text>
        <Text textStyle="sm" color="fg.muted">
          {[tier?.name, checkedInAt && `Arrivée à ${formatTime(checkedInAt, timeZone)}`]
            .filter(Boolean)
            .join(' · ')}
        </Text>
        {isConfirmed && missing.length > 0 && <StatusBadge label="Dossier incomplet" color="yellow" />}
      </Box>
      {isConfirmed ? (
        <Button
          aria-label={`${action} ${user.displayName}`}
          variant={checkedInAt ? 'ghost' : 'outline'}
          // The second click of a double click would land on whoever takes this row's place.
          onClick={({ detail }) => detail < 2 && (checkedInAt ? onShow : onCheckIn)(id)}
        >
          {action}
        </Button>
      ) : (
        <StatusBadge {...describeRegistration(person)} />
      )}
    </Panel>
  );
}
