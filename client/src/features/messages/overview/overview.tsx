import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Section } from '../../../shared/layout/section';
import { QuickSend } from '../compose/quick-send';
import type { Desk } from '../desk';
import { CANNOT_SEND } from '../refusals';
import { Figures } from './figures';
import { History } from './history';

/** While another tab is open, only the form stays, with what was typed. */
export function Overview({ desk, isOpen }: { desk: Desk; isOpen: boolean }): ReactNode {
  return (
    <Stack gap="8">
      {isOpen && <Figures desk={desk} />}
      {desk.canSend ? (
        <Section title="Envoi rapide">
          <QuickSend eventId={desk.eventId} />
        </Section>
      ) : (
        <Text color="fg.muted">{CANNOT_SEND}. Vous pouvez lire ceux qui sont partis.</Text>
      )}
      {isOpen && <History desk={desk} />}
    </Stack>
  );
}
