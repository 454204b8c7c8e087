import { Box, Heading, Stack, type BoxProps } from '@chakra-ui/react';
import { Download, Drama, MapPin, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { DownloadButton } from '../../../shared/download-button';
import { describeDay, findNext, isRunning } from '../../../shared/format/phase-time';
import { Fact } from '../../../shared/layout/fact';
import { PhasePanel } from '../../../shared/layout/phase-panel';
import { Section } from '../../../shared/layout/section';
import { FoldedText } from '../../../shared/story-text/folded-text';
import { useNow } from '../../../shared/use-now';
import type { ProgrammeEntryFragment, ProgrammeFragment } from './programme.generated';

export const PROGRAMME_ID = 'programme';

interface Props extends Pick<BoxProps, 'mt'> {
  registration: ProgrammeFragment;
  timeZone: string;
}

export function Programme({ registration, timeZone, mt }: Props): ReactNode {
  const now = useNow();
  const entries = registration.programme ?? [];
  if (entries.length === 0) return null;
  const next = findNext(entries, now);
  const badgeOf = (entry: ProgrammeEntryFragment): string | undefined => {
    if (isRunning(entry, now)) return 'Maintenant';
    return entry.startsAt && next.includes(entry) ? 'À suivre' : undefined;
  };
  const download = (
    <DownloadButton
      path={`/downloads/registrations/${registration.id}/programme.pdf`}
      aria-label="PDF du programme"
      _print={{ display: 'none' }}
    >
      <Download />
      PDF
    </DownloadButton>
  );
  return (
    <Box id={PROGRAMME_ID} tabIndex={-1} mt={mt} outline="none">
      <Section title="Programme PNJ" actions={download}>
        {entries
          .filter(({ day }, index) => day !== entries[index - 1]?.day)
          .map((first) => (
            <Box key={first.day}>
              <Heading as="h3" size="md" mb="3" color="accent.fg" breakAfter="avoid">
                {describeDay(first, timeZone)}
              </Heading>
              <Stack as="ol" gap="2.5">
                {entries
                  .filter(({ day }) => day === first.day)
                  .map((entry, index) => (
                    <PhasePanel
                      key={index}
                      phase={entry}
                      timeZone={timeZone}
                      titleAs="h4"
                      isNow={isRunning(entry, now)}
                      badge={badgeOf(entry)}
                    >
                      <Details entry={entry} />
                    </PhasePanel>
                  ))}
              </Stack>
            </Box>
          ))}
      </Section>
    </Box>
  );
}

function Details({ entry }: { entry: ProgrammeEntryFragment }): ReactNode {
  const { title, placeName, roleNames, brief, isClashing } = entry;
  return (
    <>
      <Stack gap="1" textStyle="sm">
        {placeName && <Fact icon={MapPin}>{placeName}</Fact>}
        <Fact icon={Drama}>{roleNames.join(', ')}</Fact>
      </Stack>
      {isClashing && (
        <Box px="3" py="2" textStyle="sm" bg="orange.subtle" color="orange.fg" rounded="l2">
          <Fact icon={TriangleAlert}>On vous attend ailleurs au même moment. Parlez-en à l’équipe.</Fact>
        </Box>
      )}
      {brief && <FoldedText text={brief} name={title} />}
    </>
  );
}
