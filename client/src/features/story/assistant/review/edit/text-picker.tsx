import { chakra, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { useController, type Control } from 'react-hook-form';
import { CheckBox } from '../../../../../shared/forms/check-box';
import { Audience } from '../items/audience';
import type { ReviewedFieldFragment } from '../review.generated';
import type { RewriteInput, RewriteValues } from './rewrite-values';

interface Props {
  control: Control<RewriteValues, unknown, RewriteInput>;
  texts: ReviewedFieldFragment[];
}

/** Which of an item's texts are written again. */
export function TextPicker({ control, texts }: Props): ReactNode {
  const { field, fieldState } = useController({ control, name: 'fields' });
  const errorId = useId();

  // In the item's order, so that a box ticked again leaves the form as it started.
  function tick(changed: string, isTicked: boolean): void {
    const names = texts.map(({ name }) => name);
    field.onChange(names.filter((name) => (name === changed ? isTicked : field.value.includes(name))));
  }

  return (
    <chakra.fieldset minW="0" aria-describedby={errorId}>
      <chakra.legend mb="2" textStyle="sm" fontWeight="medium">
        Textes à réécrire
      </chakra.legend>
      <Stack gap="2" textStyle="sm">
        {[true, false].map((isPublic) => {
          const own = texts.filter((text) => text.isPublic === isPublic);
          return (
            own.length > 0 && (
              <Audience key={String(isPublic)} isPublic={isPublic}>
                <SimpleGrid columns={2} ms="-2.5" mt="-1">
                  {own.map(({ name, label }) => (
                    <CheckBox
                      key={name}
                      checked={field.value.includes(name)}
                      onChange={({ target }) => tick(name, target.checked)}
                    >
                      {label}
                    </CheckBox>
                  ))}
                </SimpleGrid>
              </Audience>
            )
          );
        })}
        <Text id={errorId} role="alert" color="fg.error" _empty={{ display: 'none' }}>
          {fieldState.error?.message}
        </Text>
      </Stack>
    </chakra.fieldset>
  );
}
