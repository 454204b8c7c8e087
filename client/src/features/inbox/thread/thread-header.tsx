import { Box, Heading, HStack, Text } from '@chakra-ui/react';
import { ArrowLeft, CalendarDays } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { ButtonLink } from '../../../shared/layout/button-link';
import { PageTitle } from '../../../shared/layout/page-title';
import { describeParty, type Party } from '../conversations/party';
import { PartyAvatar } from '../conversations/party-avatar';
import { CONVERSATIONS_PATH } from '../conversations/paths';

export function ThreadHeader({ party }: { party: Party }): ReactNode {
  const { name, context } = describeParty(party);
  const heading = useRef<HTMLHeadingElement>(null);
  // Opening a thread changes only the URL's parameters, for which the shell does not move the focus.
  useEffect(() => heading.current?.focus(), []);

  return (
    <HStack p="2" bg="bg.panel" borderBottomWidth="1px">
      <PageTitle>{`${name} · Messages`}</PageTitle>
      <ButtonLink to={CONVERSATIONS_PATH} aria-label="Retour aux conversations" variant="ghost" px="0">
        <ArrowLeft />
      </ButtonLink>
      <PartyAvatar party={party} />
      <Box flex="1" minW="0" ps="1">
        <Heading as="h1" ref={heading} tabIndex={-1} outline="none" size="md" fontFamily="body" lineClamp="1">
          {name}
        </Heading>
        {context && (
          <Text textStyle="xs" color="fg.muted" truncate>
            {context}
          </Text>
        )}
      </Box>
      {party.event && (
        <ButtonLink to={`/events/${party.event.id}`} aria-label="Voir l’événement" variant="ghost" px="0">
          <CalendarDays />
        </ButtonLink>
      )}
    </HStack>
  );
}
