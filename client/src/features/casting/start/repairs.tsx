import { Box, Flex, Heading, Text } from '@chakra-ui/react';
import { Wrench } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ActionButton } from '../../../shared/action-button';
import { CheckBox } from '../../../shared/forms/check-box';
import { Panel } from '../../../shared/layout/panel';
import { FreeCharacters } from '../free-characters';
import type { FreeCharacterFragment } from '../free-characters.generated';
import { MAIN } from '../looks';
import { useReaderIds } from '../places/use-reader-ids';
import { Sentences } from '../sentences';
import { usePropose } from './use-propose';

interface Props {
  eventId: string;
  repairs: string[];
  free: FreeCharacterFragment[];
}

/** What is amiss in the cast in place. */
export function Repairs({ eventId, repairs, free }: Props): ReactNode {
  const [sparesReaders, setSparesReaders] = useState(false);
  const propose = usePropose(eventId);
  const isBroken = repairs.length > 0;
  const hasReaders = useReaderIds(eventId, isBroken)?.length !== 0;
  if (!isBroken && free.length === 0) return null;
  return (
    <Panel
      gap="3"
      borderStartWidth="3px"
      borderStartColor={isBroken ? 'yellow.focusRing' : 'border'}
      py={isBroken ? undefined : { base: '0', md: '0' }}
    >
      {isBroken && (
        <>
          <Heading size="lg">La distribution en place est à réparer</Heading>
          <Sentences label="À réparer" texts={repairs} />
          <Text textStyle="sm" color="fg.muted">
            La réparation déplace le moins de monde possible. Vous la relirez avant de l’appliquer.
          </Text>
          {hasReaders && (
            <Box mx="-2.5" textStyle="sm">
              <CheckBox checked={sparesReaders} onChange={({ target }) => setSparesReaders(target.checked)}>
                Épargner les personnes qui ont lu leur fiche, quitte à en déplacer davantage
              </CheckBox>
            </Box>
          )}
          <Flex wrap="wrap">
            <ActionButton {...MAIN} perform={() => propose({ kind: 'RECAST', sparesReaders })}>
              <Wrench />
              Réparer
            </ActionButton>
          </Flex>
        </>
      )}
      <FreeCharacters
        place="dans la distribution en place"
        hint="Une réparation ne déplace quelqu’un vers un personnage libre que s’il est indispensable."
        pageName="free"
        characters={free}
      />
    </Panel>
  );
}
