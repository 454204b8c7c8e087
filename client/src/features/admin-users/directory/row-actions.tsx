import { Flex, type ButtonProps } from '@chakra-ui/react';
import { Ban, Eye, ShieldCheck, UserCheck, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { ButtonLink } from '../../../shared/layout/button-link';
import { QUIET } from '../../../shared/layout/quiet-button';
import { SuspensionDialog } from '../suspension-dialog';
import type { UserRowFragment } from '../users.generated';

/** `isCompact` leaves only the icons. */
export function RowActions({
  person,
  isCompact = false,
}: {
  person: UserRowFragment;
  isCompact?: boolean;
}): ReactNode {
  const { suspend, activate, grant, revoke } = person.viewerCan;
  const profile = `/admin/users/${person.id}`;

  const look = (Icon: LucideIcon, label: string, shortLabel = label): ButtonProps => ({
    ...QUIET,
    px: '2',
    gap: '1.5',
    title: label,
    'aria-label': `${label}\u00a0: ${person.user.displayName}`,
    children: (
      <>
        <Icon />
        {!isCompact && shortLabel}
      </>
    ),
  });

  return (
    <Flex wrap={isCompact ? 'nowrap' : 'wrap'} mx="-2">
      <ButtonLink to={profile} {...look(Eye, 'Voir le profil', 'Profil')} />
      {grant.length + revoke.length > 0 && (
        <ButtonLink to={`${profile}#roles`} {...look(ShieldCheck, 'Gérer les rôles', 'Rôles')} />
      )}
      {(suspend || activate) && (
        <DialogButton
          {...(activate ? look(UserCheck, 'Activer') : look(Ban, 'Suspendre'))}
          dialog={(close) => <SuspensionDialog person={person} onClose={close} />}
        />
      )}
    </Flex>
  );
}
