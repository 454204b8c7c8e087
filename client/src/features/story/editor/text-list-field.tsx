import { Button, IconButton, Stack } from '@chakra-ui/react';
import { ArrowUp, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useController, type FieldError, type FieldValues } from 'react-hook-form';
import * as z from 'zod/mini';
import type { FieldProps } from '../../../shared/forms/field-frame';
import { QUIET } from '../../../shared/layout/quiet-button';
import { RemovableText } from './removable-text';
import { useAskedField } from './use-asked-field';

/** An item just added is still empty, and is not sent. */
export const textList = z.pipe(
  z.array(z.string()),
  z.transform((texts) => texts.filter((text) => text.trim() !== '')),
);

interface Props<Values extends FieldValues, Input> extends FieldProps<Values, Input> {
  /** « le secret » */
  theItem: string;
  addLabel: string;
}

/** Numbered story texts. `label` names one of them. */
export function TextListField<Values extends FieldValues, Input>({
  control,
  name,
  label,
  theItem,
  addLabel,
}: Props<Values, Input>): ReactNode {
  const { field, fieldState } = useController({ control, name });
  const texts: string[] = field.value;
  const errors = fieldState.error as Partial<Record<number, FieldError>> | undefined;
  const asked = useAskedField();
  const [added, setAdded] = useState<number>();

  function add(): void {
    setAdded(texts.length);
    field.onChange([...texts, '']);
  }

  return (
    <Stack gap="2">
      {texts.map((text, index) => (
        <RemovableText
          key={index}
          label={`${label} ${index + 1}`}
          value={text}
          error={errors?.[index]}
          takesFocus={index === added || asked === `${name}.${index}`}
          onChange={(edited) => field.onChange(texts.with(index, edited))}
          removeLabel={`Retirer ${theItem} ${index + 1}`}
          onRemove={() => field.onChange(texts.toSpliced(index, 1))}
        >
          {index > 0 && (
            <IconButton
              {...QUIET}
              aria-label={`Monter ${theItem} ${index + 1}`}
              title="Monter"
              onClick={() => field.onChange(texts.toSpliced(index, 1).toSpliced(index - 1, 0, text))}
            >
              <ArrowUp />
            </IconButton>
          )}
        </RemovableText>
      ))}
      <Button variant="subtle" alignSelf="start" onClick={add}>
        <Plus />
        {addLabel}
      </Button>
    </Stack>
  );
}
