import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { EventFields } from './event-fields';
import type { FieldName } from './field-definitions';
import { hasTiers, TierPrices } from './tier-prices';
import { WHEN_AND_WHERE, type EventEditor } from './use-event-editor';

/** Fields of an existing event. Those that move it come with the offer to tell its registrants. */
export function EditorFields({
  editor: { event, form, values, hints, affectsRegistrants },
  names,
}: {
  editor: EventEditor;
  names: readonly FieldName[];
}): ReactNode {
  return (
    <>
      <EventFields
        control={form.control}
        names={names}
        values={values}
        hints={hints}
        fixedPrice={hasTiers(event) && <TierPrices event={event} />}
      />
      {affectsRegistrants && WHEN_AND_WHERE.some((name) => names.includes(name)) && (
        <Box px="3" py="2" bg="accent.subtle" rounded="l2">
          <CheckboxField
            control={form.control}
            name="notifyRegistrants"
            label="Prévenir les personnes inscrites"
            hint="Elles recevront un e-mail indiquant ce qui change."
          />
        </Box>
      )}
    </>
  );
}
