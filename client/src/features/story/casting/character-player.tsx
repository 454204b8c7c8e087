import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { StatusBadge, type StatusLook } from '../../../shared/layout/status-badge';
import { PLAYED_GENDERS } from '../../../shared/played-genders';
import type { CastingFragment, CharacterPlayerFragment } from './character-player.generated';

function lookOf({ sheet, sheetStatus }: CastingFragment): StatusLook {
  const isTeaser = sheet?.stage === 'TEASER';
  if (sheetStatus === 'UNPUBLISHED') return { label: 'Fiche non publiée', color: 'blue' };
  if (sheetStatus === 'OUTDATED')
    return { label: isTeaser ? 'Avant-goût à republier' : 'Fiche à republier', color: 'yellow' };
  return isTeaser
    ? { label: 'Avant-goût publié', color: 'purple' }
    : { label: 'Fiche publiée', color: 'green' };
}

export function CharacterPlayer({ character }: { character: CharacterPlayerFragment }): ReactNode {
  const { assignments } = character;
  // Null means unknown, which is not free.
  if (assignments?.length === 0)
    return (
      <Text textStyle="sm" fontWeight="medium">
        Rôle à attribuer
      </Text>
    );
  return assignments?.map((assignment) => (
    <Flex key={assignment.id} columnGap="2" rowGap="1" align="center" wrap="wrap">
      <Text textStyle="sm">
        Joué par <strong>{assignment.registration.user.displayName}</strong>, au{' '}
        {PLAYED_GENDERS[assignment.gender ?? character.gender ?? 'OPEN']}
      </Text>
      <StatusBadge {...lookOf(assignment)} />
    </Flex>
  ));
}
