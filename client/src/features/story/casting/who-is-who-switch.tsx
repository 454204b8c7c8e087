import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Disclosure } from '../../../shared/layout/disclosure';
import { Panel } from '../../../shared/layout/panel';
import { ActionButton } from '../../../shared/action-button';
import { useSetWhoIsWhoOpenMutation, type WhoIsWhoSwitchFragment } from './who-is-who-switch.generated';

export function WhoIsWhoSwitch({
  event,
  canWrite,
}: {
  event: WhoIsWhoSwitchFragment;
  canWrite: boolean;
}): ReactNode {
  const { id: eventId, isWhoIsWhoOpen: isOpen } = event;
  const [setOpen] = useSetWhoIsWhoOpenMutation();
  return (
    <Panel py="0" md={{ py: '0' }}>
      <Disclosure summary={`Qui est qui\u00a0: ${isOpen ? 'ouvert aux participants' : 'réservé à l’équipe'}`}>
        <Text textStyle="sm" color="fg.muted">
          Il montre le nom, le portrait, la description et l’interprète de chaque rôle dont la fiche est
          publiée. Un personnage peut en être exclu, depuis sa page.
        </Text>
        <Flex gap="2" mt="3" pb="2" wrap="wrap">
          {canWrite && (
            <ActionButton
              variant="outline"
              colorPalette="accent"
              perform={() => setOpen({ variables: { eventId, isOpen: !isOpen } })}
            >
              {isOpen ? 'Fermer aux participants' : 'Ouvrir aux participants'}
            </ActionButton>
          )}
          <ButtonLink to={`/events/${eventId}/who-is-who`} variant="ghost" px="3">
            Voir la page
          </ButtonLink>
        </Flex>
      </Disclosure>
    </Panel>
  );
}
