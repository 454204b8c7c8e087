import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useViewer } from '../../shared/session/use-viewer';

export function DemoBanner(): ReactNode {
  if (!useViewer()?.site.isDemo) return null;
  return (
    <Box
      as="aside"
      aria-label="Démonstration"
      px="4"
      py="1.5"
      bg="bg.muted"
      color="fg.muted"
      textStyle="xs"
      textAlign="center"
      _print={{ display: 'none' }}
    >
      <strong>Démonstration</strong>&nbsp;: toutes les données sont fictives.
    </Box>
  );
}
