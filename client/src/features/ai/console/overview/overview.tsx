import { Grid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Monitor, type MonitorProps } from './monitor';
import { QuickActions } from './quick-actions';
import { SystemStatus } from './system-status';

export default function Overview(props: MonitorProps): ReactNode {
  return (
    <Stack gap="8">
      <Grid templateColumns="repeat(auto-fit, minmax(min(22rem, 100%), 1fr))" gap="4">
        {props.health && <SystemStatus health={props.health} />}
        <QuickActions />
      </Grid>
      <Monitor {...props} />
    </Stack>
  );
}
