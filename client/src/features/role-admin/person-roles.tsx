import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Section } from '../../shared/layout/section';
import { AssignmentList } from './grants/assignment-list';
import { GrantButtons } from './grants/grant-buttons';
import { useGrantee } from './grants/use-grantee';

export function PersonRoles({ userId }: { userId: string }): ReactNode {
  const grantee = useGrantee(userId).data?.managedUser;
  const canGrant = Boolean(grantee?.viewerCan.grant.length);
  return (
    <Section title="Rôles" actions={canGrant && <GrantButtons userId={userId} />}>
      <AssignmentList
        filter={{ userId }}
        empty={<Text color="fg.muted">Aucun autre rôle que celui de joueur.</Text>}
      />
    </Section>
  );
}
