import { Stack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Pagination } from './pagination';

const PAGE_SIZE = 6;

/** A file can have a remark for each of its lines. */
export function NoteList({ label, notes }: { label: string; notes: { text: string }[] }): ReactNode {
  const [askedPage, setPage] = useState(1);
  if (notes.length === 0) return null;
  const pageCount = Math.ceil(notes.length / PAGE_SIZE);
  const page = Math.min(askedPage, pageCount);
  return (
    <>
      <Stack as="ul" aria-label={label} gap="2" textStyle="sm" ps="5" listStyleType="disc">
        {notes.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(({ text }, index) => (
          <li key={index}>{text}</li>
        ))}
      </Stack>
      <Pagination label={label} page={page} pageCount={pageCount} onChange={setPage} />
    </>
  );
}
