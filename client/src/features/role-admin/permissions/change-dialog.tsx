import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { ReasonField } from '../../../shared/admin/reason-field';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { optionalText } from '../../../shared/forms/schema';
import { useApiForm } from '../../../shared/forms/use-api-form';

const schema = z.object({ reason: optionalText });

interface Props {
  verb: string;
  /** What will happen. */
  children: string;
  onSubmit: (reason: string | null) => Promise<unknown>;
  onClose: () => void;
}

export function ChangeDialog({ verb, children, onSubmit, onClose }: Props): ReactNode {
  const form = useApiForm({
    schema,
    initialValues: { reason: '' },
    async onSubmit({ reason }) {
      await onSubmit(reason);
      toast('Permission mise à jour');
      onClose();
    },
  });
  return (
    <FormDialog title={`${verb} la permission`} form={form} submitLabel={verb} onClose={onClose}>
      <p>{children}</p>
      <ReasonField control={form.control} name="reason" hint="Facultatif." required={false} />
    </FormDialog>
  );
}
