import { SimpleGrid } from '@chakra-ui/react';
import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RegistrationStatus } from '../../shared/api/schema.generated';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { StatusBadge, type StatusLook } from '../../shared/layout/status-badge';
import { Topic } from '../../shared/layout/topic';
import { ChildClaimDialog } from './child-claim-dialog';
import type { ClaimCardFragment } from './claims.generated';
import { ForwardDialog } from './forward-dialog';
import { useClaimAnswers } from './use-claim-answers';

const STATUSES: Record<RegistrationStatus, StatusLook> = {
  CONFIRMED: { label: 'Place confirmée', color: 'green' },
  PENDING: { label: 'En attente', color: 'yellow' },
  WAITING_LIST: { label: 'Liste d’attente', color: 'blue' },
  CANCELLED: { label: 'Annulé', color: 'red' },
};

export function ClaimCard({ claim }: { claim: ClaimCardFragment }): ReactNode {
  const { eventTitle, name, status } = claim;
  const { accept, forward, decline } = useClaimAnswers(claim);
  const lead = (
    <>
      L’équipe a inscrit <strong>{name}</strong> avec votre adresse e-mail. De qui s’agit-il&nbsp;?
    </>
  );
  return (
    <Topic icon={Ticket} title={eventTitle} badge={<StatusBadge {...STATUSES[status]} />} lead={lead}>
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="2">
        <ConfirmButton
          question={`Vous êtes ${name}\u00a0?`}
          consequence="Cette inscription rejoindra votre compte, et l’équipe de l’événement verra votre profil."
          confirmLabel="Confirmer"
          onConfirm={() => accept({ asChild: false })}
        >
          C’est moi
        </ConfirmButton>
        <DialogButton
          variant="outline"
          dialog={(close) => <ChildClaimDialog claim={claim} accept={accept} onClose={close} />}
        >
          C’est mon enfant
        </DialogButton>
        <DialogButton
          variant="outline"
          dialog={(close) => <ForwardDialog name={name} forward={forward} onClose={close} />}
        >
          C’est un autre adulte
        </DialogButton>
        <ConfirmButton
          variant="outline"
          colorPalette="gray"
          question="Décliner cette invitation&nbsp;?"
          consequence="Votre adresse sera retirée de cette inscription. La place n’est pas annulée&nbsp;: l’équipe en décidera."
          confirmLabel="Décliner"
          onConfirm={decline}
        >
          Décliner
        </ConfirmButton>
      </SimpleGrid>
    </Topic>
  );
}
