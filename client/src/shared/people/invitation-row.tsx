import { Box, Button, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { InvitationState } from '../api/schema.generated';
import { useAction } from '../api/use-action';
import { ConfirmButton } from '../dialogs/confirm-button';
import { FailureNotice } from '../feedback/notice';
import { toast } from '../feedback/toasts';
import { formatRelative } from '../format/dates';
import { Panel } from '../layout/panel';
import { StatusBadge, type StatusLook } from '../layout/status-badge';

const STATES: Record<InvitationState, StatusLook> = {
  PENDING: { label: 'En attente', color: 'yellow' },
  ACCEPTED: { label: 'Acceptée', color: 'green' },
  DECLINED: { label: 'Déclinée', color: 'red' },
  EXPIRED: { label: 'Expirée', color: 'gray' },
};

interface Props {
  invitation: { email: string; state: InvitationState; sentAt: string };
  /** What revoking it takes away. */
  consequence: string;
  onResend: () => Promise<unknown>;
  onRevoke: () => Promise<unknown>;
  children?: ReactNode;
}

/** An invitation as its sender sees it, to a team or to a private event. */
export function InvitationRow({ invitation, consequence, onResend, onRevoke, children }: Props): ReactNode {
  const { email, state, sentAt } = invitation;
  const resend = useAction(() => onResend().then(() => toast('Invitation renvoyée')));
  return (
    <Panel gap="2" py={{ base: '3', md: '3' }}>
      <Flex columnGap="3" rowGap="1" align="center" wrap="wrap">
        <Box flex="1 1 14rem" minW="0" textStyle="sm">
          <Flex columnGap="2" align="center" wrap="wrap">
            <Text fontWeight="semibold" minW="0">
              {email}
            </Text>
            <StatusBadge {...STATES[state]} />
          </Flex>
          {children}
          <Text color="fg.muted">Envoyée {formatRelative(sentAt)}</Text>
        </Box>
        <Flex ms="auto" me="-2">
          {state !== 'ACCEPTED' && (
            <Button
              aria-label={`Renvoyer l’invitation\u00a0: ${email}`}
              variant="ghost"
              colorPalette="gray"
              loading={resend.isRunning}
              onClick={resend.run}
            >
              Renvoyer
            </Button>
          )}
          <ConfirmButton
            aria-label={`Révoquer l’invitation\u00a0: ${email}`}
            variant="ghost"
            question="Révoquer cette invitation&nbsp;?"
            consequence={consequence}
            confirmLabel="Révoquer"
            onConfirm={() => onRevoke().then(() => toast('Invitation révoquée'))}
          >
            Révoquer
          </ConfirmButton>
        </Flex>
      </Flex>
      <FailureNotice failure={resend.failure} />
    </Panel>
  );
}
