import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ROLE_NAMES } from '../../shared/admin/wording';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { formatRelative } from '../../shared/format/dates';
import { Detail, Details } from '../../shared/layout/details';
import { Panel } from '../../shared/layout/panel';
import { Prose } from '../../shared/layout/prose';
import { AccountLink } from '../../shared/people/account-link';
import { UserAvatar } from '../../shared/people/user-avatar';
import { ReviewDialog } from './review-dialog';
import type { RequestCardFragment } from './role-requests.generated';

export function RequestCard({ request }: { request: RequestCardFragment }): ReactNode {
  return (
    <Panel>
      <Flex gap="3" align="center">
        <UserAvatar user={request.user} />
        <Box minW="0">
          <AccountLink user={request.user} />
          <Text textStyle="sm" color="fg.muted">
            Rôle d’{ROLE_NAMES[request.role].toLowerCase()}, demandé {formatRelative(request.createdAt)}
          </Text>
        </Box>
      </Flex>
      <Prose text={request.justification} />
      {request.reviewNotes && (
        <Details>
          <Detail label="Réponse de l’administration">
            <Prose text={request.reviewNotes} />
          </Detail>
        </Details>
      )}
      {request.viewerCanReview && (
        <Flex gap="2" justify="end">
          <DialogButton
            variant="outline"
            colorPalette="gray"
            dialog={(close) => <ReviewDialog request={request} isApproved={false} onClose={close} />}
          >
            Refuser
          </DialogButton>
          <DialogButton dialog={(close) => <ReviewDialog request={request} isApproved onClose={close} />}>
            Approuver
          </DialogButton>
        </Flex>
      )}
      {request.status === 'PENDING' && !request.viewerCanReview && (
        <Text textStyle="sm" color="fg.muted">
          Vous ne pouvez répondre ni à votre propre demande, ni à celle d’un autre administrateur.
        </Text>
      )}
    </Panel>
  );
}
