import * as z from 'zod/mini';
import { REFRESH_SCREEN } from '../../../shared/admin/refresh';
import { toast } from '../../../shared/feedback/toasts';
import { deviceTimeZone } from '../../../shared/format/time-zones';
import { pickedPerson, REQUIRED, requiredText } from '../../../shared/forms/schema';
import { useApiForm, type ApiForm } from '../../../shared/forms/use-api-form';
import { optionalInstant, toFieldText } from '../../../shared/forms/wall-time';
import { useGrantRoleMutation } from './grants.generated';
import { needsPassword, PLATFORM_ROLES, type PlatformRole } from './platform-roles';

const schema = z
  .object({
    userId: pickedPerson,
    role: z.enum(PLATFORM_ROLES),
    endsAt: optionalInstant(deviceTimeZone()),
    reason: requiredText,
    password: z.string(),
  })
  .check(
    z.refine(({ role, password }) => !needsPassword(role) || password !== '', {
      path: ['password'],
      error: REQUIRED,
    }),
  );

export type GrantForm = ApiForm<z.input<typeof schema>, z.output<typeof schema>>;

export function useGrantForm(
  { userId, role, endsAt }: { userId: string; role: PlatformRole; endsAt: string | null },
  success: string,
  onClose: () => void,
): GrantForm {
  const [grant] = useGrantRoleMutation(REFRESH_SCREEN);
  return useApiForm({
    schema,
    initialValues: { userId, role, endsAt: toFieldText(endsAt, deviceTimeZone()), reason: '', password: '' },
    async onSubmit(variables) {
      await grant({ variables });
      toast(success);
      onClose();
    },
  });
}
