import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { Prose } from '../../shared/layout/prose';
import type { PersonFragment } from './person.generated';
import { useContactChanges } from './use-contact-changes';

/** The bio, and the ways to part. */
export function PersonDetails({ person }: { person: PersonFragment }): ReactNode {
  const { displayName, bio, contactState } = person;
  const { remove, block } = useContactChanges(person);
  return (
    <>
      {bio ? (
        <Prose text={bio} fontSize="sm" />
      ) : (
        <Text textStyle="sm" color="fg.muted">
          Aucune présentation à afficher.
        </Text>
      )}
      <Flex gap="2" wrap="wrap" colorPalette="gray" _empty={{ display: 'none' }}>
        {contactState === 'CONTACT' && (
          <ConfirmButton
            variant="outline"
            question={`Retirer ${displayName} de vos contacts\u00a0?`}
            consequence="Vous ne pourrez plus vous écrire. Vos anciens messages resteront lisibles."
            confirmLabel="Retirer"
            onConfirm={remove}
          >
            Retirer le contact
          </ConfirmButton>
        )}
        {contactState !== 'BLOCKED' && (
          <ConfirmButton
            variant="outline"
            question={`Bloquer ${displayName}\u00a0?`}
            consequence="Cette personne quittera vos contacts et ne pourra plus vous trouver, vous ajouter ni vous écrire. Elle n’en sera pas avertie."
            confirmLabel="Bloquer"
            onConfirm={block}
          >
            Bloquer
          </ConfirmButton>
        )}
      </Flex>
    </>
  );
}
