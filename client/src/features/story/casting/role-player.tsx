import { Flex, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { toFailure, type Failure } from '../../../shared/api/failure';
import type { Gender } from '../../../shared/api/schema.generated';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { FailureNotice } from '../../../shared/feedback/notice';
import { quote } from '../../../shared/format/text';
import { Choice } from '../../../shared/forms/choice';
import { QUIET } from '../../../shared/layout/quiet-button';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { useAssignCharacterMutation, useEndAssignmentMutation } from './assign-dialog.generated';
import type { CastingFragment, CharacterPlayerFragment } from './character-player.generated';
import { genderOptions } from './player-options';
import { sheetLook } from './sheet-look';

interface Props {
  character: CharacterPlayerFragment;
  assignment: CastingFragment;
}

/** One of the people who play a PNJ role. */
export function RolePlayer({ character, assignment }: Props): ReactNode {
  const { id, gender, sheet, registration } = assignment;
  const name = registration.user.displayName;
  const [assignCharacter] = useAssignCharacterMutation();
  const [endAssignment] = useEndAssignmentMutation();
  const [failure, setFailure] = useState<Failure>();

  function playAs(chosen: string): void {
    const variables = {
      characterId: character.id,
      registrationId: registration.id,
      gender: (chosen as Gender | '') || null,
      keepOthers: true,
    };
    setFailure(undefined);
    assignCharacter({ variables }).catch((error: unknown) => setFailure(toFailure(error)));
  }

  return (
    <Stack
      as="li"
      aria-label={name}
      gap="1"
      px="3"
      pt="1"
      pb="3"
      bg="bg.subtle"
      borderWidth="1px"
      rounded="l2"
    >
      <Flex gap="2" align="center">
        <Flex flex="1" minW="0" columnGap="2" py="1" align="center" wrap="wrap">
          <Text fontWeight="semibold">{name}</Text>
          <StatusBadge {...sheetLook(assignment)} />
        </Flex>
        <ConfirmButton
          {...QUIET}
          me="-2"
          aria-label={`Retirer ${name}`}
          question={`Retirer ${name} du rôle ${quote(character.name)}\u00a0?`}
          consequence={`${name} perdra aussitôt ce rôle${sheet ? ' et l’accès à sa fiche' : ''}.`}
          confirmLabel="Retirer"
          onConfirm={() => endAssignment({ variables: { id } })}
        >
          Retirer
        </ConfirmButton>
      </Flex>
      <Choice label="Joué au" options={genderOptions(character)} value={gender ?? ''} onChange={playAs} />
      <FailureNotice failure={failure} />
    </Stack>
  );
}
