import { Box } from '@chakra-ui/react';
import { ArrowRightLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { QUIET } from '../../shared/layout/quiet-button';
import { useMay } from '../../shared/session/use-viewer';
import { DecisionDialog } from './decision-dialog';
import { DECISIONS } from './decisions';
import type { ModeratedEventCardFragment } from './moderation.generated';
import { TransferDialog } from './transfer-dialog';

export function EventActions({ event }: { event: ModeratedEventCardFragment }): ReactNode {
  // Choosing the new owner searches the users.
  const canTransfer = useMay()('users.read') && event.restorableUntil === null;
  return (
    <Box
      display={{ base: 'grid', sm: 'flex' }}
      gridTemplateColumns="1fr 1fr"
      justifyItems="start"
      flexWrap="wrap"
      mx="-3"
    >
      {event.decisions.map((decision) => {
        const { icon: Icon, verb } = DECISIONS[decision];
        return (
          <DialogButton
            // One button hides and shows again, so it keeps the focus.
            key={decision === 'UNHIDE' ? 'HIDE' : decision}
            {...QUIET}
            aria-label={`${verb} ${event.title}`}
            dialog={(close) => <DecisionDialog event={event} decision={decision} onClose={close} />}
          >
            <Icon />
            {verb}
          </DialogButton>
        );
      })}
      {canTransfer && (
        <DialogButton
          {...QUIET}
          aria-label={`Transférer ${event.title}`}
          dialog={(close) => <TransferDialog event={event} onClose={close} />}
        >
          <ArrowRightLeft />
          Transférer
        </DialogButton>
      )}
    </Box>
  );
}
