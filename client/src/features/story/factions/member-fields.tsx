import { chakra, Flex, IconButton, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, type Control } from 'react-hook-form';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { Choice } from '../../../shared/forms/choice';
import { characterOptions, nameOf } from '../character-options';
import type { CharacterNameFragment } from '../intrigues/intrigue-dialogs.generated';
import type { FactionInput, FactionValues } from './faction-values';

interface Props {
  control: Control<FactionValues, unknown, FactionInput>;
  characters: CharacterNameFragment[];
}

export function MemberFields({ control, characters }: Props): ReactNode {
  const { fields: members, append, remove } = useFieldArray({ control, name: 'members' });
  const memberIds = new Set(members.map(({ characterId }) => characterId));
  const others = characters.filter(({ id }) => !memberIds.has(id));
  return (
    <chakra.fieldset minW="0">
      <chakra.legend fontFamily="heading" fontWeight="semibold">
        Membres ({members.length})
      </chakra.legend>
      <Stack gap="2" mt="1">
        <Text textStyle="sm" color="fg.muted">
          {characters.length > 0
            ? 'Chaque membre lit le nom des autres dans sa fiche. Une appartenance secrète ne figure que dans la fiche du personnage concerné\u00a0: même les autres membres l’ignorent.'
            : 'Créez des personnages pour les faire entrer dans cette faction.'}
        </Text>
        {members.map(({ id, characterId }, index) => {
          const name = nameOf(characterId, characters);
          return (
            <Flex key={id} role="group" aria-label={name} ps="3" align="center" bg="bg.subtle" rounded="l2">
              <Flex
                flex="1"
                minW="0"
                columnGap="4"
                direction={{ base: 'column', sm: 'row' }}
                sm={{ alignItems: 'center' }}
              >
                <Text flex="1" pt={{ base: '2.5', sm: '0' }} fontWeight="semibold">
                  {name}
                </Text>
                <CheckboxField
                  control={control}
                  name={`members.${index}.isSecret`}
                  label="Appartenance secrète"
                />
              </Flex>
              <IconButton
                aria-label={`Retirer ${name}`}
                title="Retirer"
                variant="ghost"
                colorPalette="gray"
                ms="2"
                onClick={() => remove(index)}
              >
                <X />
              </IconButton>
            </Flex>
          );
        })}
        {/* Two lists: a secret member must not be saved as an open one, even for a moment. */}
        {others.length > 0 && (
          <SimpleGrid columns={{ base: 1, sm: 2 }} gap="3">
            {[false, true].map((isSecret) => (
              <Choice
                key={String(isSecret)}
                label={isSecret ? 'Ajouter un membre secret' : 'Ajouter un membre'}
                options={characterOptions(others)}
                value=""
                onChange={(characterId) => append({ characterId, isSecret }, { shouldFocus: false })}
              />
            ))}
          </SimpleGrid>
        )}
      </Stack>
    </chakra.fieldset>
  );
}
