import { Box, Circle, Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { AdminArea } from '../../shared/admin/areas';
import { LinkRow } from '../../shared/layout/link-row';
import { useMay } from '../../shared/session/use-viewer';

export function AreaTiles({ areas }: { areas: AdminArea[] }): ReactNode {
  const may = useMay();
  return (
    <Grid as="ul" templateColumns="repeat(auto-fill, minmax(min(17rem, 100%), 1fr))" gap="2.5">
      {areas.map(({ to, label, icon: Icon, description, permission }) => (
        <Grid as="li" key={to}>
          <LinkRow to={to}>
            <Circle size="11" bg="accent.subtle" color="accent.fg">
              <Icon size={20} />
            </Circle>
            <Box minW="0">
              <Text fontWeight="semibold">{label}</Text>
              <Text textStyle="sm" color="fg.muted">
                {!permission || may(permission) ? description : 'Il vous manque la permission.'}
              </Text>
            </Box>
          </LinkRow>
        </Grid>
      ))}
    </Grid>
  );
}
