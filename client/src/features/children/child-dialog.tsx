import type { ReactNode } from 'react';
import { FormDialog } from '../../shared/dialogs/form-dialog';
import { toast } from '../../shared/feedback/toasts';
import { ChildFields } from './child-fields';
import type { ChildFragment } from './children.generated';
import { useChildForm } from './use-child-form';

export function ChildDialog({ child, onClose }: { child?: ChildFragment; onClose: () => void }): ReactNode {
  const form = useChildForm(child, () => {
    toast(child ? 'Modifications enregistrées' : 'Enfant ajouté');
    onClose();
  });
  return (
    <FormDialog
      title={child?.displayName ?? 'Ajouter un enfant'}
      form={form}
      submitLabel={child ? 'Enregistrer' : 'Ajouter'}
      onClose={onClose}
    >
      <ChildFields control={form.control} />
    </FormDialog>
  );
}
