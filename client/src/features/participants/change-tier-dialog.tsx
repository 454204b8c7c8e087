import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import * as z from 'zod/mini';
import { FormDialog } from '../../shared/dialogs/form-dialog';
import { Notice } from '../../shared/feedback/notice';
import { toast } from '../../shared/feedback/toasts';
import { formatPrice } from '../../shared/format/money';
import { quote } from '../../shared/format/text';
import { describeTierSeats } from '../../shared/format/tier-seats';
import { RadioCards } from '../../shared/forms/radio-cards';
import { requiredText } from '../../shared/forms/schema';
import { useApiForm } from '../../shared/forms/use-api-form';
import { MOVES_OTHERS } from './moves-others';
import { useChangeTierMutation } from './participant-actions.generated';
import type { ParticipantFragment } from './participant-row.generated';
import type { ParticipantsEventFragment } from './participants.generated';

interface Props {
  event: ParticipantsEventFragment;
  registration: ParticipantFragment;
  onClose: () => void;
}

const schema = z.object({ tierId: requiredText });

export function ChangeTierDialog({ event, registration, onClose }: Props): ReactNode {
  const { id, user, tier } = registration;
  const others = event.tiers.filter((other) => other.id !== tier?.id);
  const [changeTier] = useChangeTierMutation(MOVES_OTHERS);
  const form = useApiForm({
    schema,
    initialValues: { tierId: others[0]?.id ?? '' },
    async onSubmit({ tierId }) {
      await changeTier({ variables: { id, tierId } });
      toast('Tarif changé');
      onClose();
    },
  });
  const { field, fieldState } = useController({ control: form.control, name: 'tierId' });
  const chosen = others.find((other) => other.id === field.value);
  const options = Object.fromEntries(
    others.map((other) => [
      other.id,
      { label: other.name, hint: `${formatPrice(other.priceCents)} · ${describeTierSeats(other)}` },
    ]),
  );

  return (
    <FormDialog title="Changer de tarif" form={form} submitLabel="Changer de tarif" onClose={onClose}>
      <Text>
        {user.displayName} {tier ? `a le tarif ${quote(tier.name)}` : 'n’a pas encore de tarif'}. Cette
        personne garde sa place ou son rang, et sera prévenue du changement.
      </Text>
      <RadioCards label="Nouveau tarif" options={options} value={field.value} onChange={field.onChange} />
      {fieldState.error?.message && <Notice status="error" title={fieldState.error.message} />}
      {chosen && (
        <Text aria-live="polite" fontWeight="semibold">
          Nouveau prix&nbsp;: {formatPrice(chosen.priceCents)}
        </Text>
      )}
    </FormDialog>
  );
}
