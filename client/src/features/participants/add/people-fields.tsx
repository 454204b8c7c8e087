import { Button, Flex, IconButton, Stack, Text } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useFieldArray, type Control } from 'react-hook-form';
import { BLANK_PERSON, type AddInput, type AddValues } from './add-values';
import { PersonFields } from './person-fields';

interface Props {
  control: Control<AddValues, unknown, AddInput>;
  isBrief: boolean;
}

export function PeopleFields({ control, isBrief }: Props): ReactNode {
  const { fields, append, remove } = useFieldArray({ control, name: 'people' });
  const addButton = useRef<HTMLButtonElement>(null);

  function takeOut(index: number): void {
    remove(index);
    addButton.current?.focus();
  }

  return (
    <>
      {fields.map(({ id }, index) => (
        <Stack key={id} role="group" aria-label={`Personne ${index + 1}`} gap="1">
          {fields.length > 1 && (
            <Flex align="center" justify="space-between" borderTopWidth="1px">
              <Text fontWeight="semibold">Personne {index + 1}</Text>
              <IconButton
                aria-label={`Retirer la personne ${index + 1}`}
                variant="ghost"
                colorPalette="gray"
                onClick={() => takeOut(index)}
              >
                <X />
              </IconButton>
            </Flex>
          )}
          <PersonFields control={control} prefix={`people.${index}.`} isBrief={isBrief} />
        </Stack>
      ))}
      <Button ref={addButton} variant="outline" alignSelf="start" onClick={() => append(BLANK_PERSON)}>
        <Plus />
        Une autre personne
      </Button>
    </>
  );
}
