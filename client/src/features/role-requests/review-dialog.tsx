import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../shared/dialogs/form-dialog';
import { toast } from '../../shared/feedback/toasts';
import { optionalText } from '../../shared/forms/schema';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import {
  RoleRequestsDocument,
  useReviewRoleRequestMutation,
  type RequestCardFragment,
} from './role-requests.generated';

const schema = z.object({ notes: optionalText });

interface Props {
  request: RequestCardFragment;
  isApproved: boolean;
  onClose: () => void;
}

export function ReviewDialog({ request: { id, user }, isApproved, onClose }: Props): ReactNode {
  const [review] = useReviewRoleRequestMutation({ refetchQueries: [RoleRequestsDocument] });
  const form = useApiForm({
    schema,
    initialValues: { notes: '' },
    async onSubmit({ notes }) {
      await review({ variables: { id, isApproved, notes } });
      toast(isApproved ? 'Demande approuvée' : 'Demande refusée');
      onClose();
    },
  });
  const verb = isApproved ? 'Approuver' : 'Refuser';

  return (
    <FormDialog title={`${verb} la demande`} form={form} submitLabel={verb} onClose={onClose}>
      <p>
        {user.displayName}{' '}
        {isApproved ? 'pourra créer des événements.' : 'pourra faire une nouvelle demande.'}
      </p>
      <TextField
        control={form.control}
        name="notes"
        label="Notes"
        hint="Elles lui seront transmises avec votre décision."
        rows={3}
      />
    </FormDialog>
  );
}
