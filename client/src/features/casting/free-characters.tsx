import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { FailureNotice } from '../../shared/feedback/notice';
import { count } from '../../shared/format/text';
import { CheckBox } from '../../shared/forms/check-box';
import { Disclosure } from '../../shared/layout/disclosure';
import { PagedList } from '../../shared/lists/paged-list';
import { useRequireCharacterMutation, type FreeCharacterFragment } from './free-characters.generated';
import { useRefresh } from './use-refresh';

interface Props {
  /** Where they are free. */
  place: string;
  /** What ticking one does there. */
  hint: string;
  pageName: string;
  characters: FreeCharacterFragment[];
}

export function FreeCharacters({ place, hint, pageName, characters }: Props): ReactNode {
  if (characters.length === 0) return null;
  const summary = `${count(characters.length, 'personnage libre', 'personnages libres')} ${place}`;
  return (
    <Disclosure summary={summary}>
      <Stack gap="2">
        <Text textStyle="sm" color="fg.muted">
          {hint}
        </Text>
        <PagedList label={summary} items={characters} pageSize={8} pageName={pageName} empty={null}>
          {(character) => <RequiredSwitch character={character} />}
        </PagedList>
      </Stack>
    </Disclosure>
  );
}

function RequiredSwitch({ character }: { character: FreeCharacterFragment }): ReactNode {
  const { id, name } = character;
  const [update] = useRequireCharacterMutation();
  const refresh = useRefresh();
  const toggle = useAction(async () => {
    const isRequired = !character.isRequired;
    await update({
      variables: { id, isRequired },
      optimisticResponse: { updateCharacter: { __typename: 'Character', id, isRequired } },
    });
    await refresh();
  });
  return (
    <>
      <Flex gap="2" align="center" justify="space-between" maxW="md">
        <Text minW="0" fontWeight="medium">
          {name}
        </Text>
        <Flex flexShrink="0" textStyle="sm">
          <CheckBox
            aria-label={`Indispensable\u00a0: ${name}`}
            checked={Boolean(character.isRequired)}
            onChange={toggle.run}
          >
            Indispensable
          </CheckBox>
        </Flex>
      </Flex>
      <FailureNotice failure={toggle.failure} />
    </>
  );
}
