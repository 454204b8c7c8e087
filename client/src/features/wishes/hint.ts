import { chakra } from '@chakra-ui/react';

export const Hint = chakra('p', { base: { textStyle: 'sm', color: 'fg.muted' } });
