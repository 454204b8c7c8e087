import { Box, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { AttachmentRow } from '../../../shared/attachments/attachment-row';
import { DOCUMENT_KINDS } from '../../../shared/document-kinds';
import { DownloadButton } from '../../../shared/download-button';
import { formatDayAndTime } from '../../../shared/format/dates';
import { QUIET } from '../../../shared/layout/quiet-button';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { useIsSignedIn } from '../../../shared/session/session';
import { FoldedText } from '../../../shared/story-text/folded-text';
import { StoryPicture } from '../../../shared/story-text/story-picture';
import type { HandoutFragment } from './handouts.generated';

interface Props {
  handout: HandoutFragment;
  timeZone: string;
  /** Lets a link lead to it. */
  id?: string;
}

export function HandoutCard({ handout, timeZone, id }: Props): ReactNode {
  const { documentId, kind, title, text, attachments, revealedAt } = handout;
  const isSignedIn = useIsSignedIn();
  const pictures = attachments.filter(({ contentType }) => contentType.startsWith('image/'));
  return (
    <Stack
      as="li"
      id={id}
      tabIndex={id ? -1 : undefined}
      gap="2"
      p={{ base: '3', md: '4' }}
      bg="bg.panel"
      borderWidth="1px"
      borderColor={revealedAt ? 'accent.solid' : undefined}
      rounded="l2"
      breakInside="avoid"
      focusVisibleRing="outside"
    >
      <Box>
        <Flex mt="-1.5" minH="11" align="center" justify="space-between" wrap="wrap" fontFamily="body">
          <StatusBadge {...DOCUMENT_KINDS[kind]} />
          {isSignedIn && (
            <DownloadButton
              {...QUIET}
              me="-2"
              path={`/downloads/documents/${documentId}.pdf`}
              aria-label={`PDF\u00a0: ${title}`}
              _print={{ display: 'none' }}
            >
              <Download />
              PDF
            </DownloadButton>
          )}
        </Flex>
        <Heading as="h3" size="lg" hyphens="manual">
          {title}
        </Heading>
        {revealedAt && (
          <Text mt="1" fontFamily="body" textStyle="sm" color="accent.fg" hyphens="manual">
            Reçu le {formatDayAndTime(revealedAt, timeZone)}
          </Text>
        )}
      </Box>
      {text && <FoldedText text={text} name={title} />}
      {pictures.map((picture) => (
        <StoryPicture key={picture.id} id={picture.id} alt={title} alignSelf="center" />
      ))}
      {attachments.length > 0 && (
        <Stack as="ul" gap="2">
          {attachments.map((attachment) => (
            <AttachmentRow key={attachment.id} attachment={attachment} />
          ))}
        </Stack>
      )}
    </Stack>
  );
}
