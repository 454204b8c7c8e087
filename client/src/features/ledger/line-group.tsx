import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDay } from '../../shared/format/dates';
import { formatAmount } from '../../shared/format/money';
import { formatLineAmount, METHODS } from './describe-ledger';
import type { LedgerEntryFragment } from './ledger.generated';

interface Props {
  title: string;
  totalCents: number;
  lines: LedgerEntryFragment[];
  timeZone: string;
  action?: (line: LedgerEntryFragment) => ReactNode;
}

function describeOrigin({ label, method, createdAt, author }: LedgerEntryFragment, timeZone: string): string {
  const how = method && METHODS[method];
  return [how !== label && how, formatDay(createdAt, timeZone), author && `saisi par ${author.displayName}`]
    .filter(Boolean)
    .join(' · ');
}

/** A total, and the lines that make it up. */
export function LineGroup({ title, totalCents, lines, timeZone, action }: Props): ReactNode {
  if (lines.length === 0) return null;
  return (
    <Stack gap="2" fontVariantNumeric="tabular-nums">
      <Flex justify="space-between" gap="3" pb="2" borderBottomWidth="1px" fontWeight="semibold">
        <span>{title}</span>
        <span>{formatAmount(totalCents)}</span>
      </Flex>
      <Stack as="ul" aria-label={title} gap="2" textStyle="sm">
        {lines.map((line) => (
          <Flex as="li" key={line.id} align="center" gap="2">
            <Box flex="1" minW="0">
              <Text>{line.label}</Text>
              <Text color="fg.muted" textStyle="xs">
                {describeOrigin(line, timeZone)}
              </Text>
            </Box>
            {action?.(line)}
            <Text whiteSpace="nowrap">{formatLineAmount(line)}</Text>
          </Flex>
        ))}
      </Stack>
    </Stack>
  );
}
