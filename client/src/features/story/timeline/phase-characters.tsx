import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useController, type Control } from 'react-hook-form';
import { Choice } from '../../../shared/forms/choice';
import { characterOptions } from '../character-options';
import type { PhaseInput, PhaseValues } from './phase-values';
import type { TimelineFragment } from './timeline.generated';

const EVERYONE = 'everyone';

interface Props {
  control: Control<PhaseValues, unknown, PhaseInput>;
  characters: TimelineFragment['characters'];
}

export function PhaseCharacters({ control, characters }: Props): ReactNode {
  const { field, fieldState } = useController({ control, name: 'characterIds' });
  const present = characters.filter(({ id }) => field.value.includes(id));
  const presentIds = present.map(({ id }) => id);
  const others = characters.filter(({ id }) => !field.value.includes(id));
  const options = characterOptions(others, others.length > 0 ? 'Choisir…' : 'Aucun autre personnage');
  if (others.length > 1) options.push({ value: EVERYONE, label: 'Tous les personnages' });
  return (
    <Stack gap="2">
      <Choice
        label="Ajouter un personnage"
        options={options}
        value=""
        onChange={(added) =>
          field.onChange(added === EVERYONE ? characters.map(({ id }) => id) : [...presentIds, added])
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
