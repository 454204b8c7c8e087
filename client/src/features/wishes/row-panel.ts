import { chakra } from '@chakra-ui/react';
import { Panel } from '../../shared/layout/panel';

/** A tight panel, for a long list. */
export const RowPanel = chakra(Panel, {
  base: { gap: '1', pt: { base: '2', md: '2' }, pb: { base: '3', md: '3' }, textStyle: 'sm' },
});
