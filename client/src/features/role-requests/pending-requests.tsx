import { Box, Flex, Text } from '@chakra-ui/react';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { formatRelative } from '../../shared/format/dates';
import { Panel } from '../../shared/layout/panel';
import { Prose } from '../../shared/layout/prose';
import { ServerPagedList, usePaging } from '../../shared/lists/server-paged-list';
import { UserAvatar } from '../../shared/people/user-avatar';
import { usePendingRoleRequestsQuery, type PendingRequestFragment } from './pending-requests.generated';
import { ReviewDialog } from './review-dialog';

export function PendingRequests(): ReactNode {
  const paging = usePaging();
  return (
    <QueryResult query={usePendingRoleRequestsQuery({ variables: paging.variables })}>
      {({ roleRequests }) => (
        <ServerPagedList
          label="Demandes en attente"
          page={roleRequests}
          paging={paging}
          empty={
            <EmptyState
              icon={Inbox}
              title="Aucune demande en attente"
              description="Une notification vous préviendra de la prochaine."
            />
          }
        >
          {(request) => <RequestCard request={request} />}
        </ServerPagedList>
      )}
    </QueryResult>
  );
}

function RequestCard({ request }: { request: PendingRequestFragment }): ReactNode {
  return (
    <Panel>
      <Flex gap="3" align="center">
        <UserAvatar user={request.user} />
        <Box minW="0">
          <Text fontWeight="semibold">{request.user.displayName}</Text>
          <Text textStyle="sm" color="fg.muted">
            Demande envoyée {formatRelative(request.createdAt)}
          </Text>
        </Box>
      </Flex>
      <Prose text={request.justification} />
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
    </Panel>
  );
}
