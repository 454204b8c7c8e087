import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { ButtonLink } from '../../shared/layout/button-link';
import { ChangeButton } from './change-button';
import type { PersonFragment } from './person.generated';
import { useContactChanges } from './use-contact-changes';

const SECONDARY = { variant: 'outline', colorPalette: 'gray' } as const;

/** The next step with this person. */
export function PersonActions({ person }: { person: PersonFragment }): ReactNode {
  const { request, withdraw, accept, decline, unblock } = useContactChanges(person);
  switch (person.contactState) {
    case 'NONE':
      return <ChangeButton perform={request}>Ajouter à mes contacts</ChangeButton>;
    case 'REQUEST_SENT':
      return (
        <ChangeButton {...SECONDARY} perform={withdraw}>
          Retirer ma demande
        </ChangeButton>
      );
    case 'REQUEST_RECEIVED':
      return (
        <>
          <ChangeButton perform={accept}>Accepter</ChangeButton>
          <ConfirmButton
            {...SECONDARY}
            question={`Refuser la demande de ${person.displayName}\u00a0?`}
            consequence="La demande disparaîtra de votre liste."
            confirmLabel="Refuser"
            onConfirm={decline}
          >
            Refuser
          </ConfirmButton>
        </>
      );
    case 'CONTACT':
      return (
        <ButtonLink to={`/user/messages?to=${person.id}`} variant="outline">
          <MessageCircle />
          Écrire
        </ButtonLink>
      );
    case 'BLOCKED':
      return (
        <ChangeButton {...SECONDARY} perform={unblock}>
          Débloquer
        </ChangeButton>
      );
  }
}
