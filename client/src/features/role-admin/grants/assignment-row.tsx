import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { TextLink } from '../../../shared/admin/text-link';
import { ROLE_NAMES } from '../../../shared/admin/wording';
import type { RoleContext } from '../../../shared/api/schema.generated';
import { formatDeviceDay } from '../../../shared/format/device-day';
import { StatusBadge, type StatusLook } from '../../../shared/layout/status-badge';
import { AccountLink } from '../../../shared/people/account-link';
import { GrantActions } from './grant-actions';
import type { AssignmentFragment } from './grants.generated';
import { LeaveTeamButton } from './leave-team-button';
import { describeEnd, PLATFORM_ROLES } from './platform-roles';
import { RoleRow } from './role-row';

const CONTEXTS: Record<RoleContext, StatusLook> = {
  GLOBAL: { label: 'Global', color: 'purple' },
  TEMPORARY: { label: 'Temporaire', color: 'yellow' },
  EVENT: { label: 'Événement', color: 'blue' },
};

function Actions({ user, event, context, role, endsAt }: AssignmentFragment): ReactNode {
  if (context === 'EVENT') return event && <LeaveTeamButton user={user} event={event} />;
  const platformRole = PLATFORM_ROLES.find((one) => one === role);
  return platformRole && <GrantActions user={user} role={platformRole} endsAt={endsAt} />;
}

interface Props {
  assignment: AssignmentFragment;
  showsName: boolean;
}

export function AssignmentRow({ assignment, showsName }: Props): ReactNode {
  const { user, event, endsAt } = assignment;
  return (
    <RoleRow actions={assignment.viewerCanRevoke && <Actions {...assignment} />}>
      {showsName && <AccountLink user={user} />}
      <Flex columnGap="2" align="center" wrap="wrap" my="1">
        <Text fontWeight="medium">{ROLE_NAMES[assignment.role]}</Text>
        <StatusBadge {...CONTEXTS[assignment.context]} />
      </Flex>
      {event && (
        <Text textStyle="sm" my="1">
          <TextLink to={`/events/${event.id}`}>{event.title}</TextLink>
        </Text>
      )}
      <Text textStyle="sm" color="fg.muted">
        Depuis le {formatDeviceDay(assignment.grantedAt)}
      </Text>
      {endsAt && <Text textStyle="sm">{describeEnd(endsAt)}</Text>}
    </RoleRow>
  );
}
