import { Button, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { goTo } from '../../shared/layout/go-to';
import { Panel } from '../../shared/layout/panel';

export const anchorOfSheet = ({ id }: { id: string }): string => `sheet-${id}`;

/** A second sheet starts many screens down, where nobody would look for it. */
export function RoleIndex({ sheets }: { sheets: { id: string; name: string }[] }): ReactNode {
  if (sheets.length < 2) return null;
  return (
    <Panel as="nav" aria-label="Rôles" gap="2" _print={{ display: 'none' }}>
      <Text textStyle="sm">
        <strong>{sheets.length}&nbsp;rôles</strong>, chacun avec sa fiche&nbsp;:
      </Text>
      <Flex gap="2" wrap="wrap">
        {sheets.map((sheet) => (
          <Button key={sheet.id} variant="subtle" maxW="full" onClick={() => goTo(anchorOfSheet(sheet))}>
            <Text as="span" truncate>
              {sheet.name}
            </Text>
          </Button>
        ))}
      </Flex>
    </Panel>
  );
}
