import { Aperture, HeartPulse } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDeviceDay } from '../../shared/format/device-day';
import { CheckboxField } from '../../shared/forms/checkbox-field';
import { TextField } from '../../shared/forms/text-field';
import { Topic } from '../../shared/layout/topic';
import type { ProfileFormFragment } from './profile-form.generated';
import type { ProfileControl } from './profile-values';
import { labelled } from './profile-wording';

function describeConsent(givenAt: string | null): string {
  return givenAt
    ? `Accord donné le ${formatDeviceDay(givenAt)}. Décochez et enregistrez pour le retirer.`
    : 'Aucun accord enregistré. Si vous le donnez, vous pourrez le retirer à tout moment.';
}

export function ConsentFields({
  control,
  user,
}: {
  control: ProfileControl;
  user: ProfileFormFragment;
}): ReactNode {
  return (
    <>
      <Topic
        icon={HeartPulse}
        title="Santé"
        lead="Sans votre accord, personne d’autre ne lit ces deux champs. Avec lui, les organisateurs de vos événements les lisent jusqu’à la fin du jeu, et chaque lecture par un administrateur est consignée."
      >
        <TextField control={control} {...labelled('dietaryRestrictions')} rows={2} />
        <TextField
          control={control}
          {...labelled('specialNeeds')}
          hint="Accessibilité, traitement, phobies&nbsp;: ce que l’équipe doit savoir."
          rows={2}
        />
        <CheckboxField
          control={control}
          {...labelled('healthConsent')}
          hint={describeConsent(user.healthConsentAt)}
        />
      </Topic>
      <Topic
        icon={Aperture}
        title="Droit à l’image"
        lead="Les organisateurs de vos événements voient votre choix."
      >
        <CheckboxField
          control={control}
          {...labelled('photoConsent')}
          hint={describeConsent(user.photoConsentAt)}
        />
      </Topic>
    </>
  );
}
