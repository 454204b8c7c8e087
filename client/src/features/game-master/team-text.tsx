import { Box, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FoldedText } from '../../shared/story-text/folded-text';

/** A note or a brief, set apart from what the players read. */
export function TeamText({ label, text }: { label: string; text: string | null }): ReactNode {
  if (!text) return null;
  return (
    <Box px="3" py="2" bg="bg.subtle" rounded="l2">
      <Text textStyle="sm" fontWeight="semibold" color="fg.muted">
        {label}
      </Text>
      <FoldedText text={text} name={label} />
    </Box>
  );
}
