import { chakra, SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController, type Control } from 'react-hook-form';
import { CheckboxField } from '../../shared/forms/checkbox-field';
import { RadioCards } from '../../shared/forms/radio-cards';
import { TextField } from '../../shared/forms/text-field';
import { TEAM_ROLES } from '../../shared/people/team-roles';
import { AREA_WORDING, AREAS, type MemberOutput, type MemberValues } from './member-values';

export function MemberFields({
  control,
}: {
  control: Control<MemberValues, unknown, MemberOutput>;
}): ReactNode {
  const { value: role, onChange } = useController({ control, name: 'role' }).field;
  return (
    <>
      <RadioCards label="Rôle" options={TEAM_ROLES} value={role} onChange={onChange} />
      {role === 'ORGANIZER' && (
        <fieldset>
          <chakra.legend mb="1.5" textStyle="sm" fontWeight="medium">
            Domaines confiés
          </chakra.legend>
          <SimpleGrid columns={{ base: 1, md: 2 }} gap="2">
            {AREAS.map((area) => (
              <CheckboxField key={area} control={control} name={`areas.${area}`} {...AREA_WORDING[area]} />
            ))}
          </SimpleGrid>
        </fieldset>
      )}
      <TextField
        control={control}
        name="notes"
        label="Notes"
        hint="Facultatives. Seul le propriétaire de l’événement les lit."
        rows={2}
      />
    </>
  );
}
