import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { DownloadButton } from '../../shared/download-button';
import { formatDay } from '../../shared/format/dates';
import { formatAmount } from '../../shared/format/money';
import { formatPlainDate } from '../../shared/format/plain-date';
import { METHODS } from '../../shared/payment-methods';
import { formatLineAmount } from './describe-ledger';
import type { LedgerEntryFragment } from './ledger.generated';

interface Props {
  title: string;
  totalCents: number;
  lines: LedgerEntryFragment[];
  timeZone: string;
  action?: (line: LedgerEntryFragment) => ReactNode;
}

function describeOrigin(
  { label, method, createdAt, valueDay, author }: LedgerEntryFragment,
  timeZone: string,
): string {
  const how = method && METHODS[method];
  const day = valueDay ? formatPlainDate(valueDay) : formatDay(createdAt, timeZone);
  return [how !== label && how, day, author && `saisi par ${author.displayName}`].filter(Boolean).join(' · ');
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
              {line.receiptNumber && (
                <DownloadButton path={`/downloads/receipts/${line.id}.pdf`} variant="ghost" px="2" ms="-2">
                  <Download />
                  Reçu n°&nbsp;{line.receiptNumber}
                </DownloadButton>
              )}
            </Box>
            {action?.(line)}
            <Text whiteSpace="nowrap">{formatLineAmount(line)}</Text>
          </Flex>
        ))}
      </Stack>
    </Stack>
  );
}
