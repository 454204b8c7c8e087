import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { PLAYED_GENDERS } from '../../../shared/played-genders';
import type { CharacterPlayerFragment } from './character-player.generated';
import { sheetLook } from './sheet-look';

interface Props {
  character: CharacterPlayerFragment;
  /** A line under one of its players. */
  noteOn?: (assignmentId: string) => string | undefined;
}

function playedAs(gender: CharacterPlayerFragment['gender']): string {
  return gender && gender !== 'OPEN' ? `, au ${PLAYED_GENDERS[gender]}` : '';
}

export function CharacterPlayer({ character, noteOn }: Props): ReactNode {
  const { assignments } = character;
  // Null means unknown, which is not free.
  if (assignments?.length === 0)
    return (
      <Text textStyle="sm" fontWeight="medium">
        Rôle à attribuer
      </Text>
    );
  return assignments?.map((assignment) => (
    <Flex
      key={assignment.id}
      columnGap="2"
      rowGap="1"
      align="center"
      wrap="wrap"
      css={{ '& + &': { mt: '2' } }}
    >
      <Text textStyle="sm">
        Joué par <strong>{assignment.registration.user.displayName}</strong>
        {playedAs(assignment.gender ?? character.gender)}
      </Text>
      <StatusBadge {...sheetLook(assignment)} />
      <Text color="fg.muted" _empty={{ display: 'none' }}>
        {noteOn?.(assignment.id)}
      </Text>
    </Flex>
  ));
}
