import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Disclosure } from '../../shared/layout/disclosure';
import { Panel } from '../../shared/layout/panel';
import { StatusBadge, type StatusLook } from '../../shared/layout/status-badge';
import { StoryText } from '../../shared/story-text/story-text';
import { TextDiff } from '../../shared/story-text/text-diff';
import type { HeldSheetFragment } from './held-sheet.generated';

function lookOf({ before, after }: HeldSheetFragment['changes'][number]): StatusLook {
  if (before === null) return { label: 'Nouveau', color: 'green' };
  return after === null ? { label: 'Retrait', color: 'red' } : { label: 'Modification', color: 'yellow' };
}

export function SheetChanges({ sheet: { changes, isRead } }: { sheet: HeldSheetFragment }): ReactNode {
  // The sheet is marked as read as soon as it shows.
  const [isNews] = useState(!isRead);
  if (changes.length === 0) return null;
  return (
    <Panel as="section" aria-label="Ce qui a changé" py="1" md={{ py: '1' }} _print={{ display: 'none' }}>
      <Disclosure summary={`Ce qui a changé (${changes.length})`} startsOpen={isNews}>
        <Stack as="ul" gap="3" textStyle="sm">
          {changes.map((change, index) => (
            <Box as="li" key={index} pt="3" borderTopWidth="1px">
              <Flex gap="2" mb="1" justify="space-between" align="start">
                <Text fontWeight="semibold">{change.label}</Text>
                <StatusBadge {...lookOf(change)} />
              </Flex>
              {change.before === null ? (
                <StoryText text={change.after ?? ''} />
              ) : (
                <TextDiff before={change.before} after={change.after} />
              )}
            </Box>
          ))}
        </Stack>
      </Disclosure>
    </Panel>
  );
}
