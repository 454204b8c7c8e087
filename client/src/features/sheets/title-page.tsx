import { Box, Heading, Text, VStack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ofName } from '../../shared/format/names';
import { StoryPicture } from '../../shared/story-text/story-picture';
import { Aside, Ornament } from './book-parts';
import type { SheetBookFragment } from './sheet-book.generated';

export function TitlePage({
  sheet,
  eventTitle,
}: {
  sheet: SheetBookFragment;
  eventTitle: string;
}): ReactNode {
  const { name, portraitId, description, contentTags } = sheet;
  return (
    <VStack as="header" gap="4" textAlign="center" hyphens="manual">
      <Text fontFamily="heading" textStyle="xs" letterSpacing="widest" color="fg.muted">
        {eventTitle}
      </Text>
      {portraitId && (
        <Box w="44" p="1.5" borderWidth="1px" borderColor="accent.border">
          <StoryPicture id={portraitId} alt={`Portrait ${ofName(name)}`} w="full" rounded="none" />
        </Box>
      )}
      <Heading as="h1" size={{ base: '3xl', md: '5xl' }}>
        {name}
      </Heading>
      <Ornament />
      {description && <Aside text={description} />}
      {contentTags.length > 0 && (
        <Text fontSize="0.85em">
          <strong>Thèmes abordés&nbsp;:</strong> {contentTags.join('\u00a0· ')}
        </Text>
      )}
    </VStack>
  );
}
