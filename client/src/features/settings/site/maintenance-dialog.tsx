import { Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { ReasonField } from '../../../shared/admin/reason-field';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { PasswordField } from '../../../shared/forms/credential-fields';
import { optionalText, password, requiredText } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import type { SiteSettingsFragment } from './site-settings.generated';
import { useUpdateSite } from './use-update-site';

/** Starts the maintenance, or changes the message of the one under way. */
export function MaintenanceDialog({
  site,
  onClose,
}: {
  site: SiteSettingsFragment;
  onClose: () => void;
}): ReactNode {
  const updateSite = useUpdateSite();
  const [starts] = useState(!site.isUnderMaintenance);
  const form = useApiForm({
    schema: z.object({
      maintenanceMessage: optionalText,
      reason: starts ? requiredText : z.string(),
      password: starts ? password : z.string(),
    }),
    initialValues: { maintenanceMessage: site.maintenanceMessage ?? '', reason: '', password: '' },
    async onSubmit({ maintenanceMessage, ...proof }) {
      await (starts
        ? updateSite(
            { input: { maintenanceMessage, isUnderMaintenance: true }, ...proof },
            'Le site est en maintenance',
          )
        : updateSite({ input: { maintenanceMessage } }, 'Message enregistré'));
      onClose();
    },
  });
  const { control } = form;
  return (
    <FormDialog
      title={starts ? 'Activer la maintenance' : 'Modifier le message'}
      submitLabel={starts ? 'Fermer le site' : 'Enregistrer'}
      form={form}
      onClose={onClose}
    >
      {starts && <Text>Dès maintenant, seuls les administrateurs pourront utiliser le site.</Text>}
      <TextField
        control={control}
        name="maintenanceMessage"
        label="Message aux visiteurs"
        hint="Il suit «&nbsp;Le site est en maintenance.&nbsp;» Dites par exemple quand il rouvrira."
        rows={2}
      />
      {starts && (
        <>
          <ReasonField control={control} name="reason" hint="" />
          <PasswordField control={control} name="password" label="Votre mot de passe" />
        </>
      )}
    </FormDialog>
  );
}
