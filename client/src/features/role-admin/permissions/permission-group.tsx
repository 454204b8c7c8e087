import { Box, Grid, Heading, SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '../../../shared/layout/panel';
import { ROLE_COLUMNS, ROW_COLUMNS } from './columns';
import { PermissionRow } from './permission-row';
import type { PermissionRowFragment } from './permissions.generated';

interface Props {
  category: string;
  permissions: PermissionRowFragment[];
}

export function PermissionGroup({ category, permissions }: Props): ReactNode {
  return (
    <Panel gap="0" pb={{ base: '1', md: '1' }}>
      <Grid templateColumns={ROW_COLUMNS} columnGap="4" alignItems="center" pb="2" borderBottomWidth="1px">
        <Heading as="h3" size="md">
          {category}
        </Heading>
        <SimpleGrid
          aria-hidden
          hideBelow="xl"
          columns={4}
          textAlign="center"
          textStyle="xs"
          fontWeight="semibold"
        >
          {ROLE_COLUMNS.map(({ role, label }) => (
            <span key={role}>{label}</span>
          ))}
        </SimpleGrid>
      </Grid>
      <Box as="ul" aria-label={`Permissions\u00a0: ${category}`} divideY="1px">
        {permissions.map((permission) => (
          <PermissionRow key={permission.id} permission={permission} />
        ))}
      </Box>
    </Panel>
  );
}
