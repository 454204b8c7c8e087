import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useVersionedForm } from '../../../shared/forms/use-versioned-form';
import { useCreateTierMutation, useUpdateTierMutation } from '../changes.generated';
import { pickChanges } from '../../../shared/forms/merge-edits';
import { TierFields } from './tier-fields';
import { BLANK_TIER, summarizeTier, tierSchema, toTierValues } from './tier-values';
import type { EventTiersFragment, ManagedTierFragment } from './tiers.generated';

interface Props {
  event: EventTiersFragment;
  onClose: () => void;
}

export function NewTierDialog({ event, onClose }: Props): ReactNode {
  const [create] = useCreateTierMutation();
  const form = useApiForm({
    schema: tierSchema(event.timeZone),
    initialValues: BLANK_TIER,
    async onSubmit(input) {
      await create({ variables: { eventId: event.id, input } });
      toast('Tarif créé');
      onClose();
    },
  });
  return (
    <FormDialog title="Nouveau tarif" form={form} submitLabel="Créer le tarif" onClose={onClose}>
      {event.tiers.length === 0 && (
        <Text>Dès qu’un tarif existe, il remplace le prix unique pour les nouvelles inscriptions.</Text>
      )}
      <TierFields control={form.control} timeZone={event.timeZone} />
    </FormDialog>
  );
}

export function EditTierDialog({ event, tier, onClose }: Props & { tier: ManagedTierFragment }): ReactNode {
  const [update] = useUpdateTierMutation();
  const schema = tierSchema(event.timeZone);
  const saved = toTierValues(tier, event.timeZone);
  const form = useVersionedForm({
    schema,
    latest: { version: tier.version, values: saved },
    summarize: summarizeTier,
    async onSubmit(input, version) {
      await update({
        variables: { id: tier.id, input: { ...pickChanges(schema.parse(saved), input), version } },
      });
      toast('Tarif mis à jour');
      onClose();
    },
  });
  return (
    <FormDialog title="Modifier le tarif" form={form} submitLabel="Sauvegarder" onClose={onClose}>
      <TierFields control={form.control} timeZone={event.timeZone} />
    </FormDialog>
  );
}
