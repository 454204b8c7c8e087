import { Button, Flex, type ButtonProps } from '@chakra-ui/react';
import { Euro, IdCard, Mail, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { FocusFallback } from '../../shared/layout/focus-fallback';
import { CancelParticipantDialog } from './cancel-participant-dialog';
import { ChangeTierDialog } from './change-tier-dialog';
import { addressOf, mailTo } from './contact';
import { ICON_ONLY, TOOL } from './looks';
import type { ParticipantFragment } from './participant-row.generated';
import type { ParticipantsEventFragment } from './participants.generated';
import { PersonLink } from './person-link';

interface Props {
  event: ParticipantsEventFragment;
  registration: ParticipantFragment;
  /** On the person's own page, where there is room for words. */
  isSpelledOut?: boolean;
}

export function ParticipantActions({ event, registration, isSpelledOut = false }: Props): ReactNode {
  const { id, user, tier, viewerCan } = registration;
  const address = addressOf(registration);
  const look = (title: string): ButtonProps =>
    isSpelledOut ? TOOL : { ...ICON_ONLY, title, 'aria-label': `${title}\u00a0: ${user.displayName}` };

  return (
    <Flex {...(isSpelledOut && { gap: '2', wrap: 'wrap' })}>
      {!isSpelledOut && (
        <Button asChild {...look('Voir détails')}>
          <PersonLink eventId={event.id} registrationId={id}>
            <IdCard />
          </PersonLink>
        </Button>
      )}
      {address && (
        <Button asChild {...look('Contacter')}>
          <a href={mailTo(address)}>
            <Mail />
            {isSpelledOut && 'Contacter'}
          </a>
        </Button>
      )}
      {viewerCan.changeTier && event.tiers.some((other) => other.id !== tier?.id) && (
        <DialogButton
          {...look('Changer de tarif')}
          dialog={(close) => <ChangeTierDialog event={event} registration={registration} onClose={close} />}
        >
          <Euro />
          {isSpelledOut && 'Changer de tarif'}
        </DialogButton>
      )}
      {viewerCan.cancel && (
        <FocusFallback>
          <DialogButton
            {...look('Annuler l’inscription')}
            dialog={(close) => (
              <CancelParticipantDialog event={event} registration={registration} onClose={close} />
            )}
          >
            <UserX />
            {isSpelledOut && 'Annuler l’inscription'}
          </DialogButton>
        </FocusFallback>
      )}
    </Flex>
  );
}
