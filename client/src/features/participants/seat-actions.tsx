import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { listOf } from '../../shared/format/text';
import { CandidateActions } from './candidate-actions';
import { OfferSeat } from './offer-seat';
import type { ParticipantFragment } from './participant-row.generated';
import type { ParticipantsEventFragment } from './participants.generated';

interface Props {
  event: ParticipantsEventFragment;
  registration: ParticipantFragment;
}

/** For someone who has no seat yet: who else in their family waits, and what the team can decide. */
export function SeatActions(row: Props): ReactNode {
  const { status, pendingReason, waitingRelatives, waitsTogether, viewerCan } = row.registration;
  const isQueuing = status === 'WAITING_LIST' || pendingReason === 'OFFER';
  return (
    <>
      {isQueuing && waitingRelatives.length > 0 && (
        <Text textStyle="sm" mb="1" ps="2" borderStartWidth="2px" borderColor="accent.muted">
          Dans sa famille, {listOf(waitingRelatives.map(({ displayName }) => displayName))}{' '}
          {waitingRelatives.length > 1 ? 'attendent' : 'attend'} encore une place.
          {waitsTogether && ' Cette famille a choisi d’attendre assez de places pour tous.'}
        </Text>
      )}
      {viewerCan.decide && <CandidateActions {...row} />}
      {viewerCan.offerSeat && <OfferSeat {...row} />}
    </>
  );
}
