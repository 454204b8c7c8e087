import { Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../shared/dialogs/confirm-dialog';
import { QueryResult } from '../../shared/feedback/query-result';
import { toast } from '../../shared/feedback/toasts';
import { CheckBox } from '../../shared/forms/check-box';
import { MOVES_OTHERS } from './moves-others';
import {
  useCancellationTermsQuery,
  useCancelParticipantMutation,
  type CancellationTermsQuery,
} from './participant-actions.generated';
import type { ParticipantFragment } from './participant-row.generated';
import type { ParticipantsEventFragment } from './participants.generated';

/** Null when the refund schedule would keep nothing. */
function describeSchedule({ registration }: CancellationTermsQuery): string | null {
  const percent = registration?.payment?.cancellation?.percent;
  if (registration?.viewerCan.cancelFreely !== false || percent === 100) return null;
  const kept = percent === undefined ? '' : `\u00a0: ${100 - percent}\u00a0% du prix de sa place restent dus`;
  return `Vos conditions de remboursement s’appliquent alors${kept}. Sinon, sa place ne lui coûte rien.`;
}

interface Props {
  event: ParticipantsEventFragment;
  registration: ParticipantFragment;
  onClose: () => void;
}

export function CancelParticipantDialog({ event, registration: { id, user }, onClose }: Props): ReactNode {
  const terms = useCancellationTermsQuery({ variables: { id, withMoney: event.viewerCan.manageMoney } });
  const [cancel] = useCancelParticipantMutation(MOVES_OTHERS);
  const [onRequest, setOnRequest] = useState(false);
  return (
    <ConfirmDialog
      question="Annuler cette inscription&nbsp;?"
      consequence={`${user.displayName} perdra sa place ou son rang, ainsi que son personnage.`}
      confirmLabel="Annuler l’inscription"
      isWaiting={!terms.data}
      onConfirm={async () => {
        await cancel({ variables: { id, onRequest } });
        toast('Inscription annulée');
      }}
      onClose={onClose}
    >
      {/* There is seldom anything to ask, so it takes no room while it loads. */}
      {(terms.data ?? terms.error) && (
        <QueryResult query={terms}>
          {(data) => {
            const hint = describeSchedule(data);
            return (
              hint && (
                <div>
                  <CheckBox checked={onRequest} onChange={({ target }) => setOnRequest(target.checked)}>
                    À la demande de la personne
                  </CheckBox>
                  <Text textStyle="sm" color="fg.muted">
                    {hint}
                  </Text>
                </div>
              )
            );
          }}
        </QueryResult>
      )}
    </ConfirmDialog>
  );
}
