import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { quote } from '../../../shared/format/text';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { TextField } from '../../../shared/forms/text-field';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { MissingWelcome } from './missing-welcome';
import type { SettingsValues } from './settings-values';
import type { CentreSettingsFragment } from './settings.generated';

interface Props {
  eventId: string | null;
  settings: CentreSettingsFragment;
  control: Control<SettingsValues, unknown, SettingsValues>;
}

function AutomaticMessages({ eventId, settings: { welcomeTemplate }, control }: Props): ReactNode {
  const welcomes = useWatch({ control, name: 'welcomeMessages' });
  const template = welcomeTemplate ? quote(welcomeTemplate.title) : 'de bienvenue de l’événement';
  return (
    <Panel>
      <CheckboxField
        control={control}
        name="autoReminders"
        label="Rappels automatiques"
        hint="Chaque rappel automatique part à sa date vers les participants confirmés."
      />
      <CheckboxField
        control={control}
        name="welcomeMessages"
        label="Messages de bienvenue"
        hint={`Le modèle ${template} part vers chaque personne dont la place est confirmée.`}
      />
      {eventId && welcomes && !welcomeTemplate && <MissingWelcome eventId={eventId} />}
      <CheckboxField
        control={control}
        name="assignmentNotifications"
        label="Attribution des personnages"
        hint="Un e-mail annonce chaque fiche publiée. Elle est toujours signalée dans l’application."
      />
      <CheckboxField
        control={control}
        name="urgentAlerts"
        label="Alertes urgentes"
        hint="Un message urgent part par e-mail même aux désabonnés. Si les SMS sont actifs, ils annoncent une annulation ou un report."
      />
    </Panel>
  );
}

function Channels({ settings: { smsUnavailableReason }, control }: Props): ReactNode {
  return (
    <Panel>
      <Text textStyle="sm">Chaque message arrive toujours dans la boîte de réception de l’application.</Text>
      <CheckboxField
        control={control}
        name="emailNotifications"
        label="E-mail"
        hint="Les messages partent aussi par e-mail. Ceux qui concernent un compte, une place ou un paiement partent dans tous les cas."
      />
      <fieldset disabled={smsUnavailableReason !== null}>
        <CheckboxField
          control={control}
          name="smsNotifications"
          label="SMS"
          hint={
            smsUnavailableReason ??
            'Un message peut être doublé d’un SMS, facturé par le fournisseur, aux personnes qui l’ont accepté.'
          }
        />
      </fieldset>
    </Panel>
  );
}

function Sender({ eventId, control }: Props): ReactNode {
  const replyHint = eventId
    ? 'Si elle est vide, les réponses vont à l’auteur du message, ou au propriétaire de l’événement pour un message automatique\u00a0: les destinataires voient alors son adresse.'
    : 'Pour les messages de la plateforme seulement\u00a0: les événements n’en héritent pas.';
  return (
    <Panel>
      <TextField control={control} name="senderName" label="Nom de l’expéditeur" />
      <TextField
        control={control}
        name="signature"
        label="Signature"
        rows={2}
        hint="Ajoutée à la fin de chaque message."
      />
      <TextField control={control} name="replyTo" type="email" label="Adresse de réponse" hint={replyHint} />
    </Panel>
  );
}

export function SettingsFields(props: Props): ReactNode {
  return (
    <Stack gap="8">
      <Section title="Messages automatiques">
        <AutomaticMessages {...props} />
      </Section>
      <Section title="Canaux">
        <Channels {...props} />
      </Section>
      <Section title="Expéditeur">
        <Sender {...props} />
      </Section>
    </Stack>
  );
}
