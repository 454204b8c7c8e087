import { DoorOpen, Globe, Scale } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { Form } from '../../../shared/forms/form';
import { pickChanges } from '../../../shared/forms/merge-edits';
import { optionalText, requiredText, wholeNumber } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useLeaveWarning } from '../../../shared/forms/use-leave-warning';
import { Topic } from '../../../shared/layout/topic';
import { AiQuotasLink } from './ai-quotas-link';
import { PageField } from './page-field';
import type { SiteSettingsFragment } from './site-settings.generated';
import { useUpdateSite } from './use-update-site';

const schema = z.object({
  name: requiredText,
  supportEmail: optionalText,
  contactPhone: optionalText,
  postalAddress: optionalText,
  openingHours: optionalText,
  isSignUpOpen: z.boolean(),
  isCreationOpen: z.boolean(),
  monthlyEventQuota: wholeNumber,
  legalNotice: optionalText,
  privacyPolicy: optionalText,
});

export function SiteForm({ site }: { site: SiteSettingsFragment }): ReactNode {
  const updateSite = useUpdateSite();
  const initialValues = {
    name: site.name,
    supportEmail: site.supportEmail ?? '',
    contactPhone: site.contactPhone ?? '',
    postalAddress: site.postalAddress ?? '',
    openingHours: site.openingHours ?? '',
    isSignUpOpen: site.isSignUpOpen,
    isCreationOpen: site.isCreationOpen,
    monthlyEventQuota: String(site.monthlyEventQuota),
    legalNotice: site.legalNotice ?? '',
    privacyPolicy: site.privacyPolicy ?? '',
  };
  const [saved, setSaved] = useState(() => schema.parse(initialValues));
  const form = useApiForm({
    schema,
    initialValues,
    async onSubmit(values) {
      // Only what was edited here is sent, so as not to undo another superadmin's changes.
      const input = pickChanges(saved, values);
      await updateSite({ input }, 'Réglages du site enregistrés');
      setSaved(values);
    },
    staysOpen: true,
  });
  useLeaveWarning(form);
  const { control } = form;

  return (
    <Form form={form} submitLabel="Enregistrer les réglages" isLong>
      <Topic
        icon={Globe}
        title="Nom et coordonnées"
        lead="Tout le monde les voit, notamment sur la page de contact."
      >
        <TextField control={control} name="name" label="Nom du site" required />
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
        icon={DoorOpen}
        title="Accès et quotas"
        lead="Qui peut créer un compte, et qui peut créer des événements."
      >
        <CheckboxField
          control={control}
          name="isSignUpOpen"
          label="Ouvrir la création de compte à tous"
          hint="Sinon, il faut l’invitation d’un administrateur."
        />
        <CheckboxField
          control={control}
          name="isCreationOpen"
          label="Ouvrir la création d’événements à tous"
          hint="Sinon, elle est réservée aux organisateurs."
        />
        <TextField
          control={control}
          name="monthlyEventQuota"
          label="Quota mensuel"
          hint="Événements qu’une personne peut créer par mois. Les administrateurs n’ont pas de limite."
          inputMode="numeric"
          required
        />
        <AiQuotasLink />
      </Topic>
      <Topic
        icon={Scale}
        title="Pages légales"
        lead="En Markdown&nbsp;: # Titre, **gras**, - liste, [lien](https://…)."
      >
        <PageField
          control={control}
          name="legalNotice"
          label="Mentions légales"
          hint="L’éditeur du site, son responsable et son hébergeur."
        />
        <PageField
          control={control}
          name="privacyPolicy"
          label="Politique de confidentialité"
          hint="Les données gardées, pourquoi, combien de temps, et qui contacter."
        />
      </Topic>
    </Form>
  );
}
