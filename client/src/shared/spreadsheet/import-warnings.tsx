import { Heading, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { count } from '../format/text';
import { NoteList } from '../lists/note-list';

export function ImportWarnings({ warnings }: { warnings: { text: string }[] }): ReactNode {
  if (warnings.length === 0) return null;

  return (
    <Stack gap="3">
      <Heading as="h3">{count(warnings.length, 'remarque')}</Heading>
      <NoteList label="Remarques" notes={warnings} />
    </Stack>
  );
}
