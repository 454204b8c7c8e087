import { Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import type { SheetStage } from '../../../shared/api/schema.generated';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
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
  const [stage, setStage] = useState<SheetStage>('FULL');
  const [moment, setMoment] = useState<keyof typeof MOMENTS>('now');
  const [releaseSheets] = useReleaseSheetsMutation();
  const [scheduleSheets] = useScheduleSheetsMutation({ onCompleted: () => toast('Publication programmée') });
  const asked = event.characters.filter(({ id }) => characterIds?.includes(id) ?? true);
  const isLater = moment === 'later';

  async function release(): Promise<ReleaseOutcome> {
    // Naming a sheet that cannot be published would refuse the others too.
    const sound = asked.filter(({ sheetProblem }) => stage === 'TEASER' || !sheetProblem).map(({ id }) => id);
    const named = characterIds && sound.length > 0 ? sound : characterIds;
    const { data } = await releaseSheets({ variables: { eventId, characterIds: named, stage } });
    return releaseOutcome(asked, data?.publishSheets.characters ?? [], stage);
  }

  async function schedule(wallTime: string): Promise<undefined> {
    await scheduleSheets({
      variables: { eventId, characterIds, stage, at: fromWallTime(wallTime, timeZone) },
    });
  }

  const form = useApiForm({
    schema: z.object({ at: isLater ? requiredDate : z.string() }),
    initialValues: { at: '' },
    async onSubmit({ at }) {
      onDone(await (isLater ? schedule(at) : release()));
      onClose();
    },
  });

  return (
    <FormDialog
      title={characterIds ? 'Publier la sélection' : 'Publier les fiches'}
      form={form}
      submitLabel={isLater ? 'Programmer' : 'Publier'}
      onClose={onClose}
    >
      <RadioCards
        label="Que remettre aux interprètes&nbsp;?"
        options={SHEET_STAGES}
        value={stage}
        onChange={setStage}
      />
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
          {forecast(asked, stage)}
        </Text>
      )}
    </FormDialog>
  );
}
