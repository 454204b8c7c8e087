import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../shared/dialogs/form-dialog';
import { toast } from '../../shared/feedback/toasts';
import { quote } from '../../shared/format/text';
import { optionalText } from '../../shared/forms/schema';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import type { RateEventCardFragment } from './rate-event-card.generated';
import { useRateEventMutation } from './ratings.generated';
import { ScoreField } from './score-field';

const schema = z.object({
  score: z.pipe(z.string().check(z.minLength(1, 'Choisissez une note de 1 à 5.')), z.transform(Number)),
  review: optionalText,
});

export function RatingDialog({
  event,
  onClose,
}: {
  event: RateEventCardFragment;
  onClose: () => void;
}): ReactNode {
  // The player's own average is the server's to compute: a screen that shows it asks again.
  const [rateEvent] = useRateEventMutation({
    update: (cache) => cache.evict({ fieldName: 'playerDashboard' }),
  });
  const form = useApiForm({
    schema,
    initialValues: { score: String(event.myRating?.score ?? ''), review: event.myRating?.review ?? '' },
    async onSubmit(input) {
      await rateEvent({ variables: { eventId: event.id, input } });
      toast('Merci, votre avis est enregistré.');
      onClose();
    },
  });
  return (
    <FormDialog title={`Noter ${quote(event.title)}`} form={form} submitLabel="Enregistrer" onClose={onClose}>
      <ScoreField control={form.control} name="score" label="Votre note" />
      <TextField
        control={form.control}
        name="review"
        label="Votre avis"
        hint="Facultatif. L’équipe de l’événement lit votre note et votre avis, avec votre nom. Le public ne voit que la moyenne."
        rows={4}
      />
    </FormDialog>
  );
}
