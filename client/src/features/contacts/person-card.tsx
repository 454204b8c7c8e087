import { Box, chakra, Flex, Icon, Span, Stack } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../shared/layout/panel';
import { UserAvatar } from '../../shared/people/user-avatar';
import { PersonActions } from './person-actions';
import { PersonDetails } from './person-details';
import type { PersonFragment } from './person.generated';

export function PersonCard({ person }: { person: PersonFragment }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const { displayName, username, pronouns } = person;
  return (
    <Panel gap="3" p="3" md={{ px: '4', py: '3' }}>
      <Flex gap="3" wrap="wrap" align="center">
        <chakra.button
          type="button"
          aria-expanded={isOpen}
          display="flex"
          flex="99 1 12rem"
          minW="0"
          alignItems="center"
          gap="3"
          textAlign="start"
          cursor="pointer"
          rounded="l2"
          focusVisibleRing="outside"
          onClick={() => setIsOpen(!isOpen)}
        >
          <UserAvatar user={person} size="11" />
          <Box as="span" minW="0">
            <Span display="block" fontWeight="semibold" lineHeight="short">
              {displayName}
            </Span>
            <Span display="block" textStyle="sm" color="fg.muted">
              {[username && `@${username}`, pronouns].filter(Boolean).join(' · ')}
            </Span>
          </Box>
          <Icon
            as={ChevronDown}
            boxSize="4"
            flexShrink="0"
            color="fg.muted"
            rotate={isOpen ? '180deg' : undefined}
          />
        </chakra.button>
        <Flex gap="2" wrap="wrap" flexGrow="1" css={{ '& > *': { flexGrow: 1 } }}>
          <PersonActions person={person} />
        </Flex>
      </Flex>
      {isOpen && (
        <Stack gap="3" pt="3" borderTopWidth="1px">
          <PersonDetails person={person} />
        </Stack>
      )}
    </Panel>
  );
}
