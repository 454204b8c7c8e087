import { Text } from '@chakra-ui/react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { Notice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { Form } from '../../../shared/forms/form';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useLeaveWarning } from '../../../shared/forms/use-leave-warning';
import type { Desk } from '../desk';
import { SettingsFields } from './settings-fields';
import { changesBetween, settingsSchema, valuesOf, type SettingsValues } from './settings-values';
import {
  useResetCentreSettingsMutation,
  useUpdateCentreSettingsMutation,
  type CentreSettingsFragment,
} from './settings.generated';

function scopeOf({ eventId }: Desk, { isCustomized }: CentreSettingsFragment): string {
  if (!eventId)
    return 'Ces réglages valent pour la plateforme, et pour chaque événement qui n’a pas choisi les siens.';
  return isCustomized
    ? 'Cet événement a ses propres réglages. Ceux que vous n’avez pas changés suivent la plateforme.'
    : 'Cet événement suit les réglages de la plateforme.';
}

export function SettingsForm({
  desk,
  settings,
}: {
  desk: Desk;
  settings: CentreSettingsFragment;
}): ReactNode {
  const { eventId, canSend } = desk;
  const [update] = useUpdateCentreSettingsMutation();
  const [reset] = useResetCentreSettingsMutation();
  const saved = useRef(valuesOf(settings));
  const form = useApiForm({
    schema: settingsSchema,
    initialValues: valuesOf(settings),
    async onSubmit(values) {
      const { data } = await update({ variables: { eventId, input: changesBetween(saved.current, values) } });
      if (data) show(data.updateCommunicationSettings, changesBetween(values, form.getValues()));
      toast('Paramètres sauvegardés avec succès\u00a0!');
    },
  });
  useLeaveWarning(form);

  function show(latest: CentreSettingsFragment, unsaved = {}): void {
    saved.current = valuesOf(latest);
    form.restart(saved.current, { ...saved.current, ...unsaved } satisfies SettingsValues);
  }

  const follow = useEffectEvent((latest: CentreSettingsFragment) => {
    if (!form.isSubmitting) show(latest, changesBetween(saved.current, form.getValues()));
  });
  useEffect(() => follow(settings), [settings]);

  if (!canSend) {
    return (
      <>
        <Notice status="info" title={'Accès refusé pour l’action\u00a0: modifier les paramètres'} />
        <fieldset disabled>
          <SettingsFields eventId={eventId} settings={settings} control={form.control} />
        </fieldset>
      </>
    );
  }

  const resetButton = eventId && settings.isCustomized && (
    <ConfirmButton
      variant="outline"
      colorPalette="gray"
      alignSelf={{ sm: 'start' }}
      question={'Revenir aux réglages de la plateforme\u00a0?'}
      consequence="Les choix, le nom d’expéditeur, la signature et l’adresse de réponse propres à cet événement seront effacés."
      confirmLabel="Rétablir"
      onConfirm={async () => {
        const { data } = await reset({ variables: { eventId } });
        if (data) show(data.resetCommunicationSettings);
        toast('Réglages de la plateforme rétablis');
      }}
    >
      Revenir aux réglages de la plateforme
    </ConfirmButton>
  );
  return (
    <Form form={form} submitLabel="Enregistrer les paramètres" busyLabel="Enregistrement…" isLong>
      <Text color="fg.muted">{scopeOf(desk, settings)}</Text>
      {resetButton}
      <SettingsFields eventId={eventId} settings={settings} control={form.control} />
    </Form>
  );
}
