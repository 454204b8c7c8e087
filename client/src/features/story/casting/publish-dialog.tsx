import { Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import * as z from 'zod/mini';
import type { SheetStage } from '../../../shared/api/schema.generated';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { Notice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { fromWallTime } from '../../../shared/format/dates';
import { RadioCards } from '../../../shared/forms/radio-cards';
import { requiredDate } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { zoneHint } from '../../../shared/forms/wall-time';
import { SHEET_STAGES } from '../../../shared/sheet-stages';
import { forecast } from './forecast';
import { useReleaseSheetsMutation, useScheduleSheetsMutation } from './publish-dialog.generated';
import type { PublishSheetsFragment } from './publish-sheets.generated';
import { releaseOutcome, type ReleaseOutcome } from './release-outcome';

const NO_STAGE = 'Choisissez ce que les interprètes vont recevoir.';

const MOMENTS = {
  now: { label: 'Maintenant', hint: 'Chaque interprète dont la fiche change reçoit un e-mail.' },
  later: { label: 'À une date choisie', hint: 'Les fiches partiront telles qu’elles seront à ce moment-là.' },
};

interface Props {
  event: PublishSheetsFragment;
  /** All, when there is no selection. */
  characterIds?: string[];
  /** There is no outcome yet when the publication is scheduled. */
  onDone: (outcome?: ReleaseOutcome) => void;
  onClose: () => void;
}

export function PublishDialog({ event, characterIds, onDone, onClose }: Props): ReactNode {
  const { id: eventId, timeZone } = event;
  const [moment, setMoment] = useState<keyof typeof MOMENTS>('now');
  const [releaseSheets] = useReleaseSheetsMutation();
  const [scheduleSheets] = useScheduleSheetsMutation({ onCompleted: () => toast('Publication programmée') });
  const asked = event.characters.filter(({ id }) => characterIds?.includes(id) ?? true);
  // A full sheet tells every secret and cannot be taken back: the first one is never sent by default.
  const hasFullSheet = asked.some(({ assignments }) =>
    assignments?.some(({ sheet }) => sheet?.stage === 'FULL'),
  );
  const isLater = moment === 'later';

  async function release(stage: SheetStage): Promise<ReleaseOutcome> {
    // Naming a sheet that cannot be published would refuse the others too.
    const sound = asked.filter(({ sheetProblem }) => stage === 'TEASER' || !sheetProblem).map(({ id }) => id);
    const named = characterIds && sound.length > 0 ? sound : characterIds;
    const { data } = await releaseSheets({ variables: { eventId, characterIds: named, stage } });
    return releaseOutcome(asked, data?.publishSheets.characters ?? [], stage);
  }

  async function schedule(stage: SheetStage, wallTime: string): Promise<undefined> {
    await scheduleSheets({
      variables: { eventId, characterIds, stage, at: fromWallTime(wallTime, timeZone) },
    });
  }

  const form = useApiForm({
    schema: z.object({
      stage: z.pipe(z.nullable(z.custom<SheetStage>()), z.custom<SheetStage>(Boolean, NO_STAGE)),
      at: isLater ? requiredDate : z.string(),
    }),
    initialValues: { stage: hasFullSheet ? ('FULL' as const) : null, at: '' },
    async onSubmit({ stage, at }) {
      onDone(await (isLater ? schedule(stage, at) : release(stage)));
      onClose();
    },
  });
  const { field, fieldState } = useController({ control: form.control, name: 'stage' });

  return (
    <FormDialog
      title={characterIds ? 'Publier la sélection' : 'Publier les fiches'}
      // A choice of stage is not worth a question on leaving.
      form={{ ...form, isDirty: isLater && form.isDirty }}
      submitLabel={isLater ? 'Programmer' : 'Publier'}
      onClose={onClose}
    >
      <RadioCards
        label="Que remettre aux interprètes&nbsp;?"
        options={SHEET_STAGES}
        value={field.value}
        onChange={field.onChange}
      />
      {fieldState.error && <Notice status="error" title={NO_STAGE} />}
      <RadioCards label="Quand&nbsp;?" options={MOMENTS} value={moment} onChange={setMoment} />
      {isLater ? (
        <TextField
          control={form.control}
          name="at"
          type="datetime-local"
          label="Date et heure"
          hint={zoneHint(timeZone)}
          required
        />
      ) : (
        <Text role="status" textStyle="sm" fontWeight="medium">
          {field.value && forecast(asked, field.value)}
        </Text>
      )}
    </FormDialog>
  );
}
