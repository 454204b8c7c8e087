import { Button, Flex, Heading, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../../shared/layout/panel';
import type { CharacterNameFragment } from '../intrigues/intrigue-dialogs.generated';

interface Props {
  title: string;
  meaning: string;
  characters: CharacterNameFragment[];
  onChoose: (id: string) => void;
}

const FIRST_SHOWN = 8;

export function NamedGroup({ title, meaning, characters, onChoose }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Panel gap="1">
      <Heading as="h3" size="md">
        {title}
      </Heading>
      <Text textStyle="sm" color="fg.muted">
        {meaning}
      </Text>
      <Flex gap="1.5" wrap="wrap" mt="2">
        {characters.length === 0 && 'Aucun'}
        {characters.slice(0, showsAll ? undefined : FIRST_SHOWN).map(({ id, name }) => (
          <Button
            key={id}
            variant="subtle"
            colorPalette="gray"
            px="3"
            rounded="full"
            onClick={() => onChoose(id)}
          >
            <Text as="span" truncate>
              {name}
            </Text>
          </Button>
        ))}
        {characters.length > FIRST_SHOWN && (
          <Button variant="ghost" px="3" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'En voir moins' : `Voir les ${characters.length}`}
          </Button>
        )}
      </Flex>
    </Panel>
  );
}
