import { Box, Grid, Text } from '@chakra-ui/react';
import { isPast } from 'date-fns';
import type { ReactNode } from 'react';
import type { Control, Path } from 'react-hook-form';
import { Notice } from '../../../shared/feedback/notice';
import { fromWallTime } from '../../../shared/format/dates';
import { SelectField } from '../../../shared/forms/select-field';
import { TextField } from '../../../shared/forms/text-field';
import type { EventValues } from './event-values';
import { EVENT_FIELDS, type FieldName } from './field-definitions';
import type { FieldDefinition } from './field-kinds';

interface Props<Values extends Partial<EventValues>, Input> {
  control: Control<Values, unknown, Input>;
  names: readonly FieldName[];
  /** The whole event as it stands, typing included. */
  values: EventValues;
  /** Replace the usual hints. */
  hints?: Partial<EventValues>;
  /** Shown in place of the price's field. */
  fixedPrice?: ReactNode;
}

export function EventFields<Values extends Partial<EventValues>, Input>({
  control,
  names,
  values,
  hints,
  fixedPrice,
}: Props<Values, Input>): ReactNode {
  const { eventDate, timeZone } = values;
  // A year that is still being typed is not worth a warning.
  const isDatePast = /^[12]/.test(eventDate) && isPast(fromWallTime(eventDate, timeZone));
  return (
    <>
      <Grid templateColumns="repeat(auto-fit, minmax(min(max(14rem, 40%), 100%), 1fr))" gap="4">
        {names.map((name) => {
          if (name === 'priceCents' && fixedPrice) {
            return (
              <div key={name}>
                <Text mb="1.5" textStyle="sm" fontWeight="medium">
                  Prix
                </Text>
                {fixedPrice}
              </div>
            );
          }
          const { label, hint, options, isShort, control: look }: FieldDefinition = EVENT_FIELDS[name];
          const field = {
            control,
            name: name as Path<Values>,
            label,
            hint: hints?.[name] ?? (typeof hint === 'function' ? hint(values[name]) : hint),
          };
          return (
            <Box key={name} gridColumn={isShort ? undefined : '1 / -1'}>
              {options ? (
                <SelectField {...field} options={options(values[name])} />
              ) : (
                <TextField {...field} {...look} />
              )}
            </Box>
          );
        })}
      </Grid>
      {names.includes('eventDate') && isDatePast && (
        <Notice status="warning" title="Cette date est passée&nbsp;: les inscriptions seront closes." />
      )}
    </>
  );
}
