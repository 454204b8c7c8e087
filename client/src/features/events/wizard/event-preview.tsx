import { Box, Flex, HStack, Stack, Text } from '@chakra-ui/react';
import { CalendarDays, Clock, MapPin, Ticket, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Level } from '../../../shared/api/schema.generated';
import { Markdown } from '../../../shared/layout/markdown';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { LEVELS } from '../../../shared/people/levels';
import { EventCover } from '../cover/event-cover';
import { showField, type EventValues } from '../form/event-values';
import { EVENT_FIELDS } from '../form/field-definitions';
import { splitTags } from '../form/field-kinds';

const FACTS = [
  { name: 'eventDate', icon: CalendarDays, whenEmpty: 'Date à définir' },
  { name: 'durationHours', icon: Clock, whenEmpty: '—' },
  { name: 'location', icon: MapPin, whenEmpty: 'Lieu à définir' },
  { name: 'maxParticipants', icon: Users, whenEmpty: '—' },
  { name: 'priceCents', icon: Ticket, whenEmpty: '—' },
] as const;

const NOTES = ['specialRequirements', 'equipmentProvided'] as const;

interface Props {
  values: EventValues;
  cover?: string | null;
  /** Replaces the price that was typed. */
  price?: string;
}

export function EventPreview({ values, cover, price }: Props): ReactNode {
  return (
    <Box bg="bg.panel" borderWidth="1px" rounded="l3" overflow="hidden" overflowWrap="anywhere">
      <Flex pos="relative" direction="column" justify="end" minH="44" bg="black" color="limelight">
        <EventCover eventId="preview" url={cover} />
        <Box pos="relative" p="4" pt="12" bgImage="linear-gradient(transparent, #0a080fcc 55%)">
          <Text fontFamily="heading" fontWeight="semibold" textStyle="xl">
            {values.title.trim() || 'Votre événement'}
          </Text>
          <Text textStyle="sm">{values.theme}</Text>
        </Box>
      </Flex>
      <Stack gap="4" p="4" textStyle="sm">
        <Flex gap="1.5" wrap="wrap">
          <StatusBadge {...LEVELS[values.difficulty as Level]} />
          {values.visibility !== 'PUBLIC' && (
            <StatusBadge label={showField('visibility', values.visibility)} color="gray" />
          )}
          {[...new Set(splitTags(showField('tags', values.tags).toLowerCase()))].map((tag) => (
            <StatusBadge key={tag} label={tag} color="gray" />
          ))}
        </Flex>
        <Stack as="ul">
          {FACTS.map(({ name, icon: Icon, whenEmpty }) => (
            <HStack as="li" key={name} gap="2.5">
              <Box color="accent.fg">
                <Icon size={16} />
              </Box>
              {name === 'priceCents' && price ? price : showField(name, values[name]) || whenEmpty}
            </HStack>
          ))}
        </Stack>
        {values.description.trim() && <Markdown text={values.description} />}
        {NOTES.filter((name) => values[name].trim()).map((name) => (
          <Text key={name} whiteSpace="pre-line">
            <b>{EVENT_FIELDS[name].label}&nbsp;:</b> {values[name]}
          </Text>
        ))}
      </Stack>
    </Box>
  );
}
