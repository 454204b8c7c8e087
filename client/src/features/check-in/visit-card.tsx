import { Button, Flex, HStack, Stack, Text } from '@chakra-ui/react';
import { TriangleAlert, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { FailureNotice, Notice } from '../../shared/feedback/notice';
import { formatDayAndTime } from '../../shared/format/dates';
import { ButtonLink } from '../../shared/layout/button-link';
import { Panel } from '../../shared/layout/panel';
import { StatusBadge } from '../../shared/layout/status-badge';
import type { NotedArrival } from '../../shared/offline/arrivals';
import { describeRegistration } from '../../shared/registration-status';
import { useUndoCheckInMutation, type ArrivalFragment } from './check-in.generated';
import { copyArrival, settleArrival } from './noted-arrivals';
import type { Visit } from './use-desk';
import { verdict } from './verdict';

interface Props {
  person: ArrivalFragment;
  visit: Visit;
  /** Their arrival, while only this device knows of it. */
  unsent: NotedArrival | undefined;
  timeZone: string;
  eventId: string;
  onCheckIn: () => void;
}

/** Readable at arm's length: the colour alone says whether to stop the person. */
export function VisitCard({ person, visit, unsent, timeZone, eventId, onCheckIn }: Props): ReactNode {
  const { id, user, tier, status, missing, checkedInAt, checkedInBy } = person;
  const { label, color, icon: Icon } = verdict(person, visit);
  const [undoCheckIn] = useUndoCheckInMutation();
  const undo = useAction(async () => {
    if (unsent) {
      settleArrival(unsent);
      return;
    }
    const { data } = await undoCheckIn({ variables: { registrationId: id } });
    if (data) await copyArrival(eventId, data.undoCheckIn);
  });
  const isConfirmed = status === 'CONFIRMED';

  return (
    <Panel gap="3" bg={`${color}.subtle`} borderColor={`${color}.fg`} borderWidth="2px">
      <HStack color={`${color}.fg`} fontWeight="bold" _icon={{ flexShrink: 0 }}>
        <Icon size={28} />
        {label}
      </HStack>
      <Stack gap="1">
        <Text fontFamily="heading" fontWeight="semibold" textStyle="2xl">
          {user.displayName}
        </Text>
        <Flex gap="2" align="center" wrap="wrap" _empty={{ display: 'none' }}>
          {tier?.name}
          {person.isMinor && <StatusBadge label={'Moins de 18\u00a0ans'} color="purple" />}
          {!isConfirmed && <StatusBadge {...describeRegistration(person)} />}
        </Flex>
        {checkedInAt && !visit.isJustIn && !visit.isRunning && (
          <Text>
            Le {formatDayAndTime(checkedInAt, timeZone)}
            {checkedInBy && `, par ${checkedInBy.displayName}`}.
          </Text>
        )}
        {unsent && <Text>Noté sur cet appareil, en attendant le réseau.</Text>}
      </Stack>
      {isConfirmed && missing.length > 0 && (
        <Stack as="ul" aria-label="À régler" p="3" bg="bg.panel" rounded="l2" fontWeight="semibold">
          {missing.map((item, index) => (
            <HStack as="li" key={index} _icon={{ flexShrink: 0, color: 'fg.error' }}>
              <TriangleAlert size={20} />
              {item.label}
            </HStack>
          ))}
        </Stack>
      )}
      {(!isConfirmed || missing.length > 0) && (
        <ButtonLink to={`/events/${eventId}/manage/participants/${id}`} variant="outline" bg="bg.panel">
          Ouvrir son dossier
        </ButtonLink>
      )}
      {visit.problem && <Notice status="error" title={visit.problem} />}
      <FailureNotice failure={undo.failure} />
      {isConfirmed &&
        !visit.isRunning &&
        (checkedInAt ? (
          <Button
            variant="outline"
            colorPalette="gray"
            bg="bg.panel"
            loading={undo.isRunning}
            onClick={undo.run}
          >
            <Undo2 />
            Annuler le pointage
          </Button>
        ) : (
          <Button size="xl" onClick={onCheckIn}>
            Pointer l’arrivée
          </Button>
        ))}
    </Panel>
  );
}
