import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ROLE_NAMES } from '../../../shared/admin/wording';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { Notice } from '../../../shared/feedback/notice';
import { QueryResult } from '../../../shared/feedback/query-result';
import { SelectField } from '../../../shared/forms/select-field';
import { PersonPicker } from '../../../shared/pickers/person-picker';
import { PLATFORM_ROLES, type PlatformRole } from './platform-roles';
import { TermFields } from './term-fields';
import { useGrantForm } from './use-grant-form';
import { useGrantee } from './use-grantee';

const ALREADY_HELD = 'Cette personne a déjà ce rôle\u00a0: seule sa date de fin changera.';

interface Props {
  /** Without it, the dialog asks for whom. */
  userId?: string;
  /** The first is offered first. */
  among?: readonly [PlatformRole, ...PlatformRole[]];
  onClose: () => void;
}

export function GrantDialog({ userId = '', among = PLATFORM_ROLES, onClose }: Props): ReactNode {
  const form = useGrantForm({ userId, role: among[0], endsAt: null }, 'Rôle attribué', onClose);
  const { control } = form;
  const [id, role] = useWatch({ control, name: ['userId', 'role'] });
  const query = useGrantee(id);
  const grantee = query.data?.managedUser;
  const roles = among.filter((one) => grantee?.viewerCan.grant.includes(one));

  return (
    <FormDialog
      title="Attribuer un rôle"
      form={form}
      submitLabel="Attribuer"
      isWaiting={id !== '' && roles.length === 0}
      onClose={onClose}
    >
      {!userId && (
        <PersonPicker
          control={control}
          name="userId"
          label="Personne"
          filter={{ kind: 'CLAIMED' }}
          required
        />
      )}
      {id && (
        <QueryResult query={query}>
          {() =>
            roles.length === 0 ? (
              <Notice status="warning" title="Vous ne pouvez pas attribuer de rôle à cette personne.">
                Personne ne modifie ses propres rôles, seul un super administrateur modifie ceux d’un
                administrateur, et seul un compte actif peut le devenir.
              </Notice>
            ) : (
              <>
                <SelectField
                  control={control}
                  name="role"
                  label="Rôle"
                  options={roles.map((value) => ({ value, label: ROLE_NAMES[value] }))}
                  hint={grantee?.grants.some((held) => held.role === role) ? ALREADY_HELD : undefined}
                />
                <TermFields control={control} />
              </>
            )
          }
        </QueryResult>
      )}
    </FormDialog>
  );
}
