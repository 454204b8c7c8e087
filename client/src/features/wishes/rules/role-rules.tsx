import { Flex, Heading, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FailureNotice } from '../../../shared/feedback/notice';
import { count } from '../../../shared/format/text';
import { CheckBox } from '../../../shared/forms/check-box';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { Hint } from '../hint';
import { REFRESHING } from '../refreshing';
import { RowPanel } from '../row-panel';
import { useInstantSave } from '../use-instant-save';
import { useSetRoleRulesMutation, type RuledRoleFragment } from './casting-rules.generated';

function describeDemand({ wishCount, firstChoiceCount }: RuledRoleFragment): string {
  if (wishCount === 0) return 'Personne ne le demande.';
  const first = firstChoiceCount > 0 ? `, dont ${firstChoiceCount} en premier choix` : '';
  return `Demandé par ${count(wishCount, 'personne')}${first}.`;
}

export function RoleRules({ role }: { role: RuledRoleFragment }): ReactNode {
  const { character, isBarredToMinors, isSetAside } = role;
  const { id, name, kind, isRequired, isForAdults } = character;
  const [setRules] = useSetRoleRulesMutation(REFRESHING);
  const required = useInstantSave(Boolean(isRequired), (isOn) =>
    setRules({ variables: { id, input: { isRequired: isOn } } }),
  );
  const adults = useInstantSave(Boolean(isForAdults), (isOn) =>
    setRules({ variables: { id, input: { isForAdults: isOn } } }),
  );

  return (
    <RowPanel>
      <Flex columnGap="4" direction={{ base: 'column', lg: 'row' }} align={{ lg: 'center' }}>
        <Stack gap="0.5" flex="1" minW="0" py="1">
          <Flex columnGap="2" align="center" wrap="wrap">
            <Heading as="h3" size="md" minW="0">
              {name}
            </Heading>
            {kind === 'NON_PLAYER' && <StatusBadge label="PNJ" color="gray" />}
            {isSetAside && <StatusBadge label="Mis à part" color="yellow" />}
          </Flex>
          <Hint>{describeDemand(role)}</Hint>
          {isBarredToMinors && !isForAdults && (
            <Hint>Déjà fermé aux mineurs, par une relation amoureuse ou un thème sensible.</Hint>
          )}
          {isSetAside && (
            <Hint>
              Ce rôle est partagé, ou la personne qui le joue en a plusieurs ou est hors distribution&nbsp;:
              aucune proposition n’y touche.
            </Hint>
          )}
        </Stack>
        <Flex role="group" aria-label={name} mx="-2.5" wrap="wrap">
          <CheckBox checked={required.value} onChange={() => required.change(!required.value)}>
            Indispensable
          </CheckBox>
          <CheckBox checked={adults.value} onChange={() => adults.change(!adults.value)}>
            Réservé aux adultes
          </CheckBox>
        </Flex>
      </Flex>
      <FailureNotice failure={required.failure ?? adults.failure} />
    </RowPanel>
  );
}
