import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FormDialog } from '../../shared/dialogs/form-dialog';
import { toast } from '../../shared/feedback/toasts';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import { useRecordGuardianConsentMutation } from './guardian-consent.generated';
import { guardianForm } from './guardian-values';

interface Props {
  registrationId: string;
  onClose: () => void;
}

export function PaperConsentDialog({ registrationId, onClose }: Props): ReactNode {
  const [record] = useRecordGuardianConsentMutation();
  const form = useApiForm({
    ...guardianForm,
    async onSubmit(input) {
      await record({ variables: { id: registrationId, input } });
      toast('Autorisation enregistrée');
      onClose();
    },
  });
  return (
    <FormDialog title="Autorisation sur papier" form={form} submitLabel="Enregistrer" onClose={onClose}>
      <Text textStyle="sm" color="fg.muted">
        Conservez le document signé&nbsp;: seuls le nom et le téléphone sont enregistrés ici.
      </Text>
      <TextField control={form.control} name="name" label="Nom du responsable légal" required />
      <TextField control={form.control} name="phone" type="tel" label="Téléphone" />
    </FormDialog>
  );
}
