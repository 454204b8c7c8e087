import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { Plus, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { toWallTime } from '../../../../shared/format/dates';
import { formatPlainDate } from '../../../../shared/format/plain-date';
import { formatZonedMoment } from '../../../../shared/format/zoned-moment';
import { TextField } from '../../../../shared/forms/text-field';
import { QUIET } from '../../../../shared/layout/quiet-button';
import { Topic } from '../../../../shared/layout/topic';
import { dayBefore, instantBefore } from './count-back';
import { LABELS, type TermsProps } from './terms-values';

export function RefundFields({ event, control }: TermsProps): ReactNode {
  const { fields, append, remove } = useFieldArray({ control, name: 'refundSteps' });
  const [hours, steps] = useWatch({ control, name: ['freeCancellationHours', 'refundSteps'] });
  const freeUntil = instantBefore(event, hours);
  const freeText = freeUntil
    ? `Tout est remboursé jusqu’au ${formatZonedMoment(freeUntil, event.timeZone)}.`
    : 'Tout est remboursé jusque-là.';

  function describeStep(index: number): string | null {
    const day = dayBefore(event, steps[index]?.daysBefore ?? '');
    if (!day) return null;
    const isCovered = freeUntil !== null && day < toWallTime(freeUntil, event.timeZone).slice(0, 10);
    return isCovered
      ? `Sans effet\u00a0: le ${formatPlainDate(day)}, l’annulation est encore gratuite.`
      : `Jusqu’au ${formatPlainDate(day)} inclus.`;
  }

  return (
    <Topic
      icon={Undo2}
      title="Remboursement en cas de désistement"
      lead="La part du prix de sa place que récupère une personne qui annule. Options, adhésion et don sont rendus en entier."
    >
      {event.viewerCan.edit ? (
        <TextField
          control={control}
          name="freeCancellationHours"
          label={LABELS.freeCancellationHours}
          hint={`${freeText} Une semaine fait 168\u00a0heures, trente jours 720.`}
          inputMode="numeric"
          required
        />
      ) : (
        <Text textStyle="sm">{freeText}</Text>
      )}
      {fields.map(({ id }, index) => (
        <Stack key={id} role="group" aria-label={`Palier ${index + 1}`} gap="1.5" pt="3" borderTopWidth="1px">
          <Flex gap="2" align="start">
            <TextField
              control={control}
              name={`refundSteps.${index}.percent`}
              label="Part en %"
              inputMode="numeric"
            />
            <TextField
              control={control}
              name={`refundSteps.${index}.daysBefore`}
              label="Jours avant"
              inputMode="numeric"
            />
            <Button
              {...QUIET}
              mt="1.625rem"
              aria-label={`Retirer le palier ${index + 1}`}
              onClick={() => remove(index)}
            >
              <Trash2 />
            </Button>
          </Flex>
          <Text textStyle="sm" color="fg.muted">
            {describeStep(index)}
          </Text>
        </Stack>
      ))}
      <Text textStyle="sm">Ensuite, la place n’est plus remboursée.</Text>
      <Button variant="outline" alignSelf="start" onClick={() => append({ percent: '', daysBefore: '' })}>
        <Plus />
        Ajouter un palier
      </Button>
    </Topic>
  );
}
