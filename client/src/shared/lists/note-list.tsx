import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Pagination } from './pagination';
import { useLocalPage } from './use-local-page';

const PAGE_SIZE = 6;

/** A file can have a remark for each of its lines. */
export function NoteList({ label, notes }: { label: string; notes: { text: string }[] }): ReactNode {
  const { shown, paging } = useLocalPage(notes, PAGE_SIZE);
  if (notes.length === 0) return null;
  return (
    <>
      <Stack as="ul" aria-label={label} gap="2" textStyle="sm" ps="5" listStyleType="disc">
        {shown.map(({ text }, index) => (
          <li key={index}>{text}</li>
        ))}
      </Stack>
      <Pagination label={label} {...paging} />
    </>
  );
}
