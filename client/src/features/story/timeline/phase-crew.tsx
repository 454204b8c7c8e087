import { chakra, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController, useWatch, type Control } from 'react-hook-form';
import { CheckBox } from '../../../shared/forms/check-box';
import { crewOf } from './crew';
import type { PhaseInput, PhaseValues } from './phase-values';
import type { TimelineFragment } from './timeline.generated';

interface Props {
  control: Control<PhaseValues, unknown, PhaseInput>;
  event: TimelineFragment;
}

/** Which players of a phase's PNJ are needed in it. */
export function PhaseCrew({ control, event }: Props): ReactNode {
  const { field, fieldState } = useController({ control, name: 'excusedIds' });
  const crew = crewOf(event, useWatch({ control, name: 'characterIds' }));
  return (
    <chakra.fieldset minW="0" textStyle="sm">
      <chakra.legend fontWeight="medium">PNJ attendus</chakra.legend>
      <Text mt="1" color="fg.muted">
        {crew.length > 0
          ? 'Décochez les personnes dont vous n’avez pas besoin\u00a0: cette phase et son brief sortent de leur programme.'
          : 'Personne ne lit encore ce brief\u00a0: ajoutez à cette phase un PNJ dont le rôle est attribué.'}
      </Text>
      {crew.map(({ id, name, roles }) => (
        <CheckBox
          key={id}
          checked={!field.value.includes(id)}
          onChange={({ target }) =>
            field.onChange(
              target.checked ? field.value.filter((other) => other !== id) : [...field.value, id],
            )
          }
        >
          {name} ({roles.join(', ')})
        </CheckBox>
      ))}
      {fieldState.error && (
        <Text role="alert" color="fg.error">
          {fieldState.error.message}
        </Text>
      )}
    </chakra.fieldset>
  );
}
