import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { showField, type EventValues } from './event-values';
import type { FieldName } from './field-definitions';

interface Props {
  name: FieldName;
  values: EventValues;
  whenEmpty?: string;
}

/** A field at a glance: a long text shows only its start. */
export function FieldValue({ name, values, whenEmpty = 'Aucune valeur définie' }: Props): ReactNode {
  const text = showField(name, values[name]);
  return (
    <Text lineClamp="4" whiteSpace="pre-line" color={text ? undefined : 'fg.muted'}>
      {text.replace(/\n\s*\n/g, '\n') || whenEmpty}
    </Text>
  );
}
