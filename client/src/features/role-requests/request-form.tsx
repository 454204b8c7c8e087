import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { toast } from '../../shared/feedback/toasts';
import { Form } from '../../shared/forms/form';
import { requiredText } from '../../shared/forms/schema';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import { useLeaveWarning } from '../../shared/forms/use-leave-warning';
import { MyRoleRequestDocument, useRequestOrganizerRoleMutation } from './organizer-request.generated';

const schema = z.object({ justification: requiredText });

export function RequestForm(): ReactNode {
  const [requestRole] = useRequestOrganizerRoleMutation({
    update: (cache, { data }) =>
      cache.writeQuery({ query: MyRoleRequestDocument, data: { myRoleRequest: data?.requestOrganizerRole } }),
    onCompleted: () => toast('Demande envoyée'),
  });
  const form = useApiForm({
    schema,
    initialValues: { justification: '' },
    onSubmit: (variables) => requestRole({ variables }),
  });
  useLeaveWarning(form);

  return (
    <Form form={form} submitLabel="Demander le rôle d’organisateur" busyLabel="Envoi…">
      <TextField
        control={form.control}
        name="justification"
        label="Votre projet"
        hint="Le jeu que vous aimeriez monter, votre association, votre expérience."
        rows={3}
        required
      />
    </Form>
  );
}
