import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { VariableTextField } from '../../../shared/messages/variable-text-field';
import type { ComposeDeskQuery } from './compose.generated';
import type { MessageForm } from './use-message-form';

interface Props {
  eventId: string | null;
  settings: ComposeDeskQuery['communicationSettings'];
  control: MessageForm['control'];
}

export function SmsFields({ eventId, settings, control }: Props): ReactNode {
  const hasSms = useWatch({ control, name: 'hasSms' });
  const whyOff = settings.smsUnavailableReason ?? 'Les SMS sont désactivés dans l’onglet Paramètres.';
  // A message written while they were on keeps its box, to be unticked.
  if (!settings.smsNotifications && !hasSms)
    return (
      <Text textStyle="sm" color="fg.muted">
        {whyOff}
      </Text>
    );
  return (
    <>
      <CheckboxField
        control={control}
        name="hasSms"
        label="Envoyer aussi un SMS"
        hint={settings.smsNotifications ? 'Seulement aux personnes qui les ont acceptés.' : whyOff}
      />
      {hasSms && (
        <VariableTextField
          control={control}
          name="smsText"
          label="Texte du SMS"
          hint="600 caractères au plus. L’aperçu compte les segments facturés. Un test n’envoie pas de SMS."
          rows={3}
          scope={{ eventId }}
          required
        />
      )}
    </>
  );
}
