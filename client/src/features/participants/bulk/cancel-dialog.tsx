import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { UNCACHED } from '../../../shared/api/uncached';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { QueryResult } from '../../../shared/feedback/query-result';
import { toast } from '../../../shared/feedback/toasts';
import { count } from '../../../shared/format/text';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { idsOf, nameSome, REREADS_TABLE, type BulkProps } from './bulk';
import { useCancelRegistrationsMutation, useLateCancellersQuery } from './bulk.generated';

const schema = z.object({ notify: z.boolean(), lowerLimits: z.boolean(), onRequest: z.boolean() });

export function CancelDialog({ eventId, people, onClose }: BulkProps): ReactNode {
  const [cancel] = useCancelRegistrationsMutation(REREADS_TABLE);
  const terms = useLateCancellersQuery({ variables: { eventId }, ...UNCACHED });
  const form = useApiForm({
    schema,
    initialValues: { notify: true, lowerLimits: false, onRequest: false },
    async onSubmit(options) {
      await cancel({ variables: { eventId, ids: idsOf(people), ...options } });
      toast(count(people.length, 'inscription annulée', 'inscriptions annulées'));
      onClose();
    },
  });
  const title = `Annuler ${count(people.length, 'inscription')}`;

  return (
    <FormDialog title={title} form={form} submitLabel={title} dismissLabel="Revenir" onClose={onClose}>
      <Text>
        {nameSome(people)}{' '}
        {people.length > 1
          ? 'perdront leur place ou leur rang, ainsi que leur personnage.'
          : 'perdra sa place ou son rang, ainsi que son personnage.'}
      </Text>
      <QueryResult query={terms}>
        {({ event }) => {
          const late = event?.registrations?.filter(({ viewerCan }) => !viewerCan.cancelFreely) ?? [];
          return (
            people.some(({ id }) => late.some((one) => one.id === id)) && (
              <CheckboxField
                control={form.control}
                name="onRequest"
                label={people.length > 1 ? 'À leur demande' : 'À la demande de la personne'}
                hint="Vos conditions de remboursement s’appliquent alors. Sinon, tout le prix de la place est rendu."
              />
            )
          );
        }}
      </QueryResult>
      <CheckboxField control={form.control} name="notify" label="Prévenir par e-mail" />
      <CheckboxField
        control={form.control}
        name="lowerLimits"
        label="Supprimer les places libérées"
        hint="Le nombre de places et les quotas baissent d’autant&nbsp;: rien n’est proposé à la liste d’attente."
      />
    </FormDialog>
  );
}
