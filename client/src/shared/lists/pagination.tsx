import { HStack, IconButton, Text } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  /** Names the list, since a page may hold several. */
  label: string;
  page: number;
  pageCount: number;
  onChange: (page: number) => void;
}

export function Pagination({ label, page, pageCount, onChange }: Props): ReactNode {
  if (page === 1 && pageCount <= 1) return null;
  const lastPage = Math.max(pageCount, 1);
  return (
    <HStack as="nav" aria-label={`Pagination\u00a0: ${label}`} justify="center" gap="4">
      <IconButton
        aria-label="Page précédente"
        variant="outline"
        disabled={page <= 1}
        onClick={() => onChange(Math.min(page - 1, lastPage))}
      >
        <ChevronLeft />
      </IconButton>
      <Text aria-live="polite" textStyle="sm">
        Page {page} sur {lastPage}
      </Text>
      <IconButton
        aria-label="Page suivante"
        variant="outline"
        disabled={page >= lastPage}
        onClick={() => onChange(page + 1)}
      >
        <ChevronRight />
      </IconButton>
    </HStack>
  );
}
