import { Flex, Stack, Text } from '@chakra-ui/react';
import { CalendarClock, Hourglass, Layers, MailCheck, ScanLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { DownloadButton } from '../../shared/download-button';
import { ButtonLink } from '../../shared/layout/button-link';
import { Section } from '../../shared/layout/section';

const PRINTS = [
  { file: 'cards', label: 'Cartes des objets et indices', icon: Layers },
  { file: 'envelopes', label: 'Liste des enveloppes', icon: MailCheck },
  { file: 'programmes', label: 'Programmes des PNJ', icon: CalendarClock },
];

const LOOK = {
  variant: 'outline',
  colorPalette: 'gray',
  bg: 'bg.panel',
  justifyContent: 'start',
  w: { base: 'full', md: 'auto' },
} as const;

export function RunTools({ eventId, canCheckIn }: { eventId: string; canCheckIn: boolean }): ReactNode {
  return (
    <Stack gap="8">
      <Section title="À imprimer">
        <Text mt="-2" textStyle="sm" color="fg.muted">
          Ces PDF dévoilent des secrets&nbsp;: gardez-les en coulisses.
        </Text>
        <Flex gap="2" wrap="wrap">
          {PRINTS.map(({ file, label, icon: Icon }) => (
            <DownloadButton key={file} path={`/downloads/events/${eventId}/${file}.pdf`} {...LOOK}>
              <Icon />
              {label}
            </DownloadButton>
          ))}
        </Flex>
      </Section>
      <Section title="Sur place">
        <Flex gap="2" wrap="wrap">
          {canCheckIn && (
            <ButtonLink to={`/events/${eventId}/manage/check-in`} {...LOOK}>
              <ScanLine />
              Pointer les arrivées
            </ButtonLink>
          )}
          <ButtonLink to={`/events/${eventId}/timeline`} {...LOOK}>
            <Hourglass />
            Timeline MJ
          </ButtonLink>
        </Flex>
      </Section>
    </Stack>
  );
}
