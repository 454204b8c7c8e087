import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { toFailure } from '../../../shared/api/failure';
import { uploadFile } from '../../../shared/api/upload-file';
import { toast } from '../../../shared/feedback/toasts';
import { CoverFailure, type FailedCover } from './cover-failure';
import { toCoverFile } from './cover-picture';
import { draftKey, writeDraft } from './draft';
import type { CopySourceFragment } from './event-wizard.generated';
import { useCreateEvent } from './use-create-event';
import { useWizard } from './use-wizard';
import { WizardScreen } from './wizard-screen';
import { imposedValues, startingValues } from './wizard-values';

interface Props {
  userId: string;
  /** The event to copy, if any. */
  source?: CopySourceFragment;
}

export function EventWizard({ userId, source }: Props): ReactNode {
  const key = draftKey(userId, source?.id);
  const navigate = useNavigate();
  const createEvent = useCreateEvent(source);
  const [failedCover, setFailedCover] = useState<FailedCover>();
  const start = startingValues(source);

  async function finish(eventId: string, cover: string | null): Promise<void> {
    if (cover) await uploadFile(`/uploads/events/${eventId}/cover`, toCoverFile(cover));
    toast('Événement créé avec succès');
    await navigate(`/events/${eventId}`, { replace: true });
  }

  const wizard = useWizard({
    draftKey: key,
    start,
    imposed: imposedValues(source),
    async onSubmit(input, cover) {
      const eventId = await createEvent(input);
      writeDraft(key, null);
      const sendAgain = (): Promise<void> => finish(eventId, cover);
      await sendAgain().catch((error: unknown) =>
        setFailedCover({ eventId, failure: toFailure(error), sendAgain }),
      );
    },
  });

  function startOver(): void {
    wizard.form.reset(start);
    wizard.setCover(null);
    wizard.setStep(0);
  }

  if (failedCover) return <CoverFailure {...failedCover} />;
  return <WizardScreen wizard={wizard} source={source} onStartOver={startOver} />;
}
