import { Stack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Notice } from '../../../../shared/feedback/notice';
import { toast } from '../../../../shared/feedback/toasts';
import { Form } from '../../../../shared/forms/form';
import { useApiForm } from '../../../../shared/forms/use-api-form';
import { useLeaveWarning } from '../../../../shared/forms/use-leave-warning';
import { useUpdateAiSettingsMutation, type SettingsFormFragment } from './configuration.generated';
import { LimitFields } from './limit-fields';
import { ProviderFields } from './provider-fields';
import { schema, toChanges, toValues } from './settings-values';

export function SettingsForm({ latest }: { latest: SettingsFormFragment }): ReactNode {
  // Changes are counted from what the fields were filled with, so that someone else's are not undone.
  const [saved, setSaved] = useState(latest);
  // The settings have no id by which the cache could follow them, and the health depends on them.
  const [update] = useUpdateAiSettingsMutation({ refetchQueries: 'active' });
  const form = useApiForm({
    schema,
    initialValues: toValues(saved),
    async onSubmit(edited) {
      const { data } = await update({ variables: { input: toChanges(saved, edited) } });
      if (data) restartFrom(data.updateAiSettings);
      toast('Configuration enregistrée');
    },
  });
  useLeaveWarning(form);

  function restartFrom(settings: SettingsFormFragment): void {
    setSaved(settings);
    form.reset(toValues(settings));
  }

  const fields = (
    <>
      <ProviderFields control={form.control} saved={saved} />
      <LimitFields control={form.control} isLocked={!saved.viewerCanEdit} />
    </>
  );
  return saved.viewerCanEdit ? (
    <Form form={form} submitLabel="Enregistrer la configuration" isLong>
      {fields}
    </Form>
  ) : (
    <Stack gap="5">
      <Notice status="info" title="Seul un super administrateur peut modifier cette configuration." />
      {fields}
    </Stack>
  );
}
