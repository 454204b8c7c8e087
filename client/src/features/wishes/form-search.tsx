import { Box } from '@chakra-ui/react';
import type { ComponentProps, ReactNode } from 'react';
import { SearchBox } from '../../shared/lists/search-box';

/** A search inside a form, which Enter must not send. */
export function FormSearch(props: ComponentProps<typeof SearchBox>): ReactNode {
  return (
    <Box onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}>
      <SearchBox {...props} />
    </Box>
  );
}
