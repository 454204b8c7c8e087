import { Badge, Box, Flex, Grid, SimpleGrid, Text, VStack } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { REFRESH_SCREEN } from '../../../shared/admin/refresh';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { toast } from '../../../shared/feedback/toasts';
import { quote } from '../../../shared/format/text';
import { QUIET } from '../../../shared/layout/quiet-button';
import { ActiveSwitch } from './active-switch';
import { ROLE_COLUMNS, ROW_COLUMNS } from './columns';
import { HolderBox } from './holder-box';
import { useDeletePermissionMutation, type PermissionRowFragment } from './permissions.generated';

export function PermissionRow({ permission }: { permission: PermissionRowFragment }): ReactNode {
  const { id, name, description, holders } = permission;
  const [remove] = useDeletePermissionMutation({
    ...REFRESH_SCREEN,
    onCompleted: () => toast('Permission supprimée'),
  });
  return (
    <Grid as="li" templateColumns={ROW_COLUMNS} columnGap="4" alignItems="center" py="3" textStyle="sm">
      <Box pb={{ base: '3', xl: '0' }}>
        <Flex columnGap="2" align="baseline" wrap="wrap" overflowWrap="anywhere">
          <Text textStyle="md" fontWeight="semibold">
            {name}
          </Text>
          <Text as="code" textStyle="xs" color="fg.muted">
            {id}
          </Text>
          {!permission.isBuiltIn && <Badge colorPalette="blue">Ajoutée</Badge>}
        </Flex>
        <Text color="fg.muted">{description}</Text>
      </Box>
      <SimpleGrid columns={4}>
        {ROLE_COLUMNS.map(({ role, label }) => {
          const holder = holders.find((one) => one.role === role);
          return (
            <VStack key={role} gap="0">
              <Text aria-hidden hideFrom="xl" textStyle="xs" color="fg.muted" whiteSpace="nowrap">
                {label}
              </Text>
              {holder ? (
                <HolderBox permission={permission} holder={holder} />
              ) : (
                <Flex aria-hidden h="11" align="center" color="fg.muted">
                  —
                </Flex>
              )}
            </VStack>
          );
        })}
      </SimpleGrid>
      <Flex align="center" justify="space-between">
        <ActiveSwitch permission={permission} />
        {permission.viewerCanDelete && (
          <ConfirmButton
            {...QUIET}
            aria-label={`Supprimer ${name}`}
            question={'Supprimer cette permission\u00a0?'}
            consequence={`Les scripts ne liront plus ${quote(id)}, pour aucun rôle.`}
            confirmLabel="Supprimer"
            onConfirm={() => remove({ variables: { id } })}
          >
            <Trash2 />
          </ConfirmButton>
        )}
      </Flex>
    </Grid>
  );
}
