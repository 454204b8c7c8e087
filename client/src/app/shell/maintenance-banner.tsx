import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../shared/layout/button-link';
import { useViewer } from '../../shared/session/use-viewer';

export function MaintenanceBanner(): ReactNode {
  const viewer = useViewer();
  if (!viewer?.site.maintenanceNotice) return null;
  return (
    <Flex
      as="aside"
      aria-label="Maintenance"
      align="center"
      justify="center"
      gap="3"
      minH="11"
      px="4"
      py="1"
      bg="yellow.subtle"
      color="yellow.fg"
      textStyle="sm"
      _print={{ display: 'none' }}
    >
      <p>
        <strong>Maintenance en cours</strong>&nbsp;: seuls les administrateurs ont accès au site.
      </p>
      {viewer.me?.roles?.includes('SUPERADMIN') && (
        <ButtonLink to="/admin/settings?tab=super-admin" variant="outline" colorPalette="yellow">
          Gérer
        </ButtonLink>
      )}
    </Flex>
  );
}
