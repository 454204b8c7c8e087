import { Box, Button, Flex, IconButton, Text } from '@chakra-ui/react';
import { Ellipsis, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Section } from '../../../shared/layout/section';
import { AskButton } from '../assistant/ask/ask-button';
import { CharacterTransfer } from '../transfer/character-transfer';

interface Props {
  eventId: string;
  total: number;
  canWrite: boolean;
  onAdd: () => void;
  children: ReactNode;
}

/** The list's heading and tools. On a phone they fold once there are characters, to leave those in view. */
export function CastSection({ eventId, total, canWrite, onAdd, children }: Props): ReactNode {
  const [isUnfolded, setIsUnfolded] = useState(false);
  const folds = total > 0;
  const actions = (
    <Flex gap="2" wrap="wrap">
      <AskButton eventId={eventId} task="CHARACTERS" />
      <Button aria-haspopup="dialog" variant="outline" mdDown={folds ? { px: '0' } : {}} onClick={onAdd}>
        <Plus />
        <Text as="span" mdDown={folds ? { srOnly: true } : {}}>
          Ajouter manuellement
        </Text>
      </Button>
      {folds && (
        <IconButton
          aria-label="Importer ou exporter"
          aria-expanded={isUnfolded}
          variant="outline"
          colorPalette="gray"
          hideFrom="md"
          onClick={() => setIsUnfolded(!isUnfolded)}
        >
          <Ellipsis />
        </IconButton>
      )}
    </Flex>
  );
  return (
    <Section title={`Personnages (${total})`} actions={canWrite && actions}>
      {canWrite && (
        <Box hideBelow={folds && !isUnfolded ? 'md' : undefined}>
          <CharacterTransfer eventId={eventId} hasAny={total > 0} />
        </Box>
      )}
      {children}
    </Section>
  );
}
