import type { ButtonProps } from '@chakra-ui/react';
import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../shared/action-button';
import { canBeReminded, type Account } from './account';
import { useRemind } from './use-remind';

export function RemindButton({
  eventId,
  account,
  ...look
}: ButtonProps & { eventId: string; account: Account }): ReactNode {
  const remind = useRemind(eventId);
  return (
    canBeReminded(account) && (
      <ActionButton {...look} perform={() => remind([account])}>
        <BellRing />
        Relancer
      </ActionButton>
    )
  );
}
