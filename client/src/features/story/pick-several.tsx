import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import { Choice } from '../../shared/forms/choice';
import type { FieldProps } from '../../shared/forms/field-frame';
import { characterOptions } from './character-options';

const ALL = 'all';

interface Props<Values extends FieldValues, Input> extends FieldProps<Values, Input> {
  items: { id: string; name: string }[];
  /** Offers to add them all at once. */
  allLabel?: string;
}

/** A field that holds a list of ids. */
export function PickSeveral<Values extends FieldValues, Input>({
  control,
  name: fieldName,
  label,
  hint,
  items,
  allLabel,
}: Props<Values, Input>): ReactNode {
  const { field, fieldState } = useController({ control, name: fieldName });
  const ids: string[] = field.value;
  const present = items.filter(({ id }) => ids.includes(id));
  const presentIds = present.map(({ id }) => id);
  const others = items.filter(({ id }) => !ids.includes(id));
  const options = characterOptions(others, others.length > 0 ? 'Choisir…' : 'Aucun autre choix');
  if (allLabel && others.length > 1) options.push({ value: ALL, label: allLabel });
  return (
    <Stack gap="2">
      <Choice
        label={label}
        hint={hint}
        options={options}
        value=""
        onChange={(added) =>
          field.onChange(added === ALL ? items.map(({ id }) => id) : [...presentIds, added])
        }
      />
      <Flex gap="2" wrap="wrap" _empty={{ display: 'none' }}>
        {present.map(({ id, name }) => (
          <Button
            key={id}
            aria-label={`Retirer ${name}`}
            variant="subtle"
            colorPalette="gray"
            rounded="full"
            onClick={() => field.onChange(presentIds.filter((other) => other !== id))}
          >
            <Text as="span" truncate>
              {name}
            </Text>
            <X />
          </Button>
        ))}
      </Flex>
      {fieldState.error && (
        <Text role="alert" textStyle="sm" color="fg.error">
          {fieldState.error.message}
        </Text>
      )}
    </Stack>
  );
}
