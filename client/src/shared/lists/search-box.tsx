import { Box, Input } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchBox({ label, value, onChange }: Props): ReactNode {
  // `value` comes back from the URL a moment late, which would move the caret: the field leads while focused.
  const [typed, setTyped] = useState<string>();
  return (
    <Box pos="relative" w="full">
      <Input
        type="search"
        aria-label={label}
        placeholder={`${label}…`}
        ps="11"
        value={typed ?? value}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange(target.value);
        }}
        onBlur={() => setTyped(undefined)}
      />
      <Box pos="absolute" top="3" left="3.5" color="fg.muted" pointerEvents="none">
        <Search size={20} />
      </Box>
    </Box>
  );
}
