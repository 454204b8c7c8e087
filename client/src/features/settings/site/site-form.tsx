import { LifeBuoy, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { toast } from '../../../shared/feedback/toasts';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { Form } from '../../../shared/forms/form';
import { optionalText } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useLeaveWarning } from '../../../shared/forms/use-leave-warning';
import { Topic } from '../../../shared/layout/topic';
import { useUpdateSiteMutation, type SiteFormFragment } from './site-settings.generated';

const schema = z.object({
  supportEmail: optionalText,
  contactPhone: optionalText,
  postalAddress: optionalText,
  openingHours: optionalText,
  adminsNeedSecondFactor: z.boolean(),
});

export function SiteForm({ site }: { site: SiteFormFragment }): ReactNode {
  // The site has no id by which the cache could follow it.
  const [updateSite] = useUpdateSiteMutation({
    refetchQueries: 'active',
    onCompleted: () => toast('Réglages du site enregistrés'),
  });
  const form = useApiForm({
    schema,
    initialValues: {
      supportEmail: site.supportEmail ?? '',
      contactPhone: site.contactPhone ?? '',
      postalAddress: site.postalAddress ?? '',
      openingHours: site.openingHours ?? '',
      adminsNeedSecondFactor: site.adminsNeedSecondFactor ?? false,
    },
    onSubmit: (input) => updateSite({ variables: { input } }),
    staysOpen: true,
  });
  useLeaveWarning(form);
  const { control } = form;

  return (
    <Form form={form} submitLabel="Enregistrer les réglages">
      <Topic
        icon={LifeBuoy}
        title="Coordonnées du site"
        lead="Tout le monde les voit sur la page de contact."
      >
        <TextField
          control={control}
          name="supportEmail"
          label="Adresse e-mail du support"
          hint="Elle reçoit le formulaire de contact. À défaut, il va aux super administrateurs."
          type="email"
        />
        <TextField control={control} name="contactPhone" label="Téléphone" type="tel" />
        <TextField control={control} name="postalAddress" label="Adresse postale" rows={2} />
        <TextField
          control={control}
          name="openingHours"
          label="Horaires"
          hint="Une ligne par plage de jours."
          rows={3}
        />
      </Topic>
      <Topic
        icon={ShieldCheck}
        title="Accès des administrateurs"
        lead="Activez votre propre double authentification avant de l’exiger des autres."
      >
        <CheckboxField
          control={control}
          name="adminsNeedSecondFactor"
          label="Exiger la double authentification"
          hint="Sans elle, un administrateur n’a que les droits d’un joueur."
        />
      </Topic>
    </Form>
  );
}
