import { Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { toFailure } from '../../../shared/api/failure';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { Notice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { count } from '../../../shared/format/text';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { idsOf, nameSome, REREADS_TABLE, type BulkProps } from './bulk';
import { useSeatRegistrationsMutation } from './bulk.generated';

const schema = z.object({ notify: z.boolean() });

export function SeatDialog({ eventId, people, onClose }: BulkProps): ReactNode {
  const [seat] = useSeatRegistrationsMutation(REREADS_TABLE);
  const [shortage, setShortage] = useState<string>();
  const form = useApiForm({
    schema,
    initialValues: { notify: true },
    async onSubmit({ notify }) {
      try {
        await seat({
          variables: { eventId, ids: idsOf(people), raiseLimits: shortage !== undefined, notify },
        });
        toast(count(people.length, 'place confirmée', 'places confirmées'));
        onClose();
      } catch (error) {
        const { code, message } = toFailure(error);
        if (code !== 'LIMIT_REACHED' || shortage) throw error;
        setShortage(message);
      }
    },
  });

  return (
    <FormDialog
      title={`Confirmer ${count(people.length, 'place')}`}
      form={form}
      submitLabel={shortage ? 'Augmenter et confirmer' : 'Confirmer'}
      onClose={onClose}
    >
      <Text>Pour {nameSome(people)}, sans tenir compte du rang dans la liste d’attente.</Text>
      <CheckboxField control={form.control} name="notify" label="Prévenir par e-mail" />
      {shortage && (
        <Notice status="warning" title={shortage}>
          Vous pouvez augmenter le nombre de places et les quotas, juste assez pour cette sélection.
        </Notice>
      )}
    </FormDialog>
  );
}
