import { Box, Input } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTypedValue } from './use-typed-value';

interface Props {
  label: string;
  /** Shown instead of the label, where that would not fit. */
  shortLabel?: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchBox({ label, shortLabel = label, value, onChange }: Props): ReactNode {
  const binding = useTypedValue(value, onChange);
  return (
    <Box pos="relative" w="full">
      <Input
        type="search"
        aria-label={label}
        placeholder={`${shortLabel}…`}
        ps="11"
        textOverflow="ellipsis"
        {...binding}
      />
      <Box pos="absolute" top="3" left="3.5" color="fg.muted" pointerEvents="none">
        <Search size={20} />
      </Box>
    </Box>
  );
}
