import { Box, Flex } from '@chakra-ui/react';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { SheetPreview } from '../../features/sheets/sheet-preview';
import { BackLink } from '../../shared/layout/back-link';
import { ButtonLink } from '../../shared/layout/button-link';
import { TeamOnly } from './team-only';

export default function PreviewPage(): ReactNode {
  const { characterId = '' } = useParams();
  return (
    <Box maxW="2xl" mx="auto">
      <TeamOnly
        header={({ id }) => (
          <Flex justify="space-between" me="-2" mb="3" _print={{ display: 'none' }}>
            <BackLink to={`/events/${id}/characters/${characterId}`}>Ouvrir le personnage</BackLink>
            <ButtonLink to={`/events/${id}/characters?tab=sheets`} variant="ghost" px="2">
              <Send />
              Fiches
            </ButtonLink>
          </Flex>
        )}
      >
        {({ title }) => <SheetPreview key={characterId} characterId={characterId} eventTitle={title} />}
      </TeamOnly>
    </Box>
  );
}
