import { Box, Button, Flex, Heading, Link, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { Panel } from '../../../shared/layout/panel';
import { ActionButton } from '../../../shared/action-button';
import { formatNumber } from '../../../shared/format/numbers';
import type { FindingFragment } from './checker.generated';
import { FINDING_KINDS } from './finding-kinds';

const AT_FIRST = 5;
const STEP = 50;

interface Props {
  /** Of one kind, and all dismissed or none. */
  findings: FindingFragment[];
  /** Dismisses a finding or a kind, or brings it back. */
  onToggle?: (key: string) => Promise<void>;
}

export function FindingGroup({ findings, onToggle }: Props): ReactNode {
  const [limit, setLimit] = useState(AT_FIRST);
  if (!findings[0]) return null;
  const { kind, isDismissed, isKindDismissed } = findings[0];
  const { title, risk } = FINDING_KINDS[kind];
  const verb = isDismissed ? 'Rétablir' : 'Ignorer';
  const hidden = findings.length - limit;

  return (
    <Panel as="section" aria-label={title} gap="0" pb="2" md={{ pb: '2' }}>
      <Heading as="h3" size="lg">
        {title} ({formatNumber(findings.length)})
      </Heading>
      <Text mb="3" textStyle="sm" color="fg.muted">
        {risk}
      </Text>
      <ul>
        {findings.slice(0, limit).map(({ key, message, path }) => (
          <Flex as="li" key={key} align="center" wrap="wrap" borderTopWidth="1px">
            <Link asChild variant="underline" flex="1" minW="0" minH="11" py="2" textStyle="sm" color="fg">
              <RouterLink to={path}>
                <Box as="span" overflowWrap="anywhere">
                  {message}
                </Box>
              </RouterLink>
            </Link>
            {onToggle && !isKindDismissed && (
              <ActionButton aria-label={`${verb}\u00a0: ${message}`} me="-3" perform={() => onToggle(key)}>
                {verb}
              </ActionButton>
            )}
          </Flex>
        ))}
      </ul>
      <Flex mx="-3" wrap="wrap">
        {hidden > 0 && (
          <Button variant="ghost" px="3" onClick={() => setLimit(limit + STEP)}>
            En voir {Math.min(hidden, STEP)} de plus
          </Button>
        )}
        {onToggle && isDismissed === isKindDismissed && (
          <ActionButton ms="auto" perform={() => onToggle(kind)}>
            {verb} cette catégorie
          </ActionButton>
        )}
      </Flex>
    </Panel>
  );
}
