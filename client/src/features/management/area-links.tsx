import { Box, Icon, SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { LinkRow } from '../../shared/layout/link-row';
import type { AreaLinksFragment } from './area-links.generated';
import { areasOf } from './areas';

export function AreaLinks({ event }: { event: AreaLinksFragment }): ReactNode {
  return (
    <SimpleGrid as="ul" columns={2} gap="2">
      {areasOf(event).map(({ label, hint, icon, path }) => (
        <Box as="li" key={path} display="grid">
          <LinkRow to={path}>
            <Icon as={icon} boxSize="5" my="1" flexShrink="0" color="accent.fg" />
            <Box minW="0" textStyle="sm">
              <Text fontWeight="semibold">{label}</Text>
              <Text hideBelow="sm" color="fg.muted">
                {hint}
              </Text>
            </Box>
          </LinkRow>
        </Box>
      ))}
    </SimpleGrid>
  );
}
