import { Box, Button, Flex, Heading, Stack } from '@chakra-ui/react';
import { Check, Drama, HandHelping, MapPin, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { AttachmentRow } from '../../../shared/attachments/attachment-row';
import { DOCUMENT_KINDS } from '../../../shared/document-kinds';
import { Disclosure } from '../../../shared/layout/disclosure';
import { Fact } from '../../../shared/layout/fact';
import { Panel } from '../../../shared/layout/panel';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { StoryText } from '../../../shared/story-text/story-text';
import { TeamText } from '../team-text';
import { isAmong, namesOf } from './names';
import type { RunDocumentFragment } from './reveals.generated';

interface Props {
  document: RunDocumentFragment;
  castSize: number;
  onHand: () => void;
  onTakeBack: () => void;
}

export function RevealCard({ document, castSize, onHand, onTakeBack }: Props): ReactNode {
  const { kind, title, text, attachments, place, isHeldBack, revealedTo } = document;
  const intended = document.intendedCharacters.filter((one) => !isAmong(revealedTo, one));
  const describe = (some: { name: string }[]): string =>
    some.length > 3 && some.length === castSize ? 'tous les personnages' : namesOf(some);
  return (
    <Panel as="li" gap="2">
      <Flex gap="2" align="start" justify="space-between">
        <Heading as="h3" size="md" minW="0">
          {title}
        </Heading>
        <StatusBadge {...DOCUMENT_KINDS[kind]} />
      </Flex>
      <Stack gap="1" textStyle="sm" _empty={{ display: 'none' }}>
        {place && <Fact icon={MapPin}>{place.title}</Fact>}
        {intended.length > 0 && (
          <Fact icon={Drama}>
            {isHeldBack ? 'Prévu pour' : 'Lu par'} {describe(intended)}
          </Fact>
        )}
        {revealedTo.length > 0 && <Fact icon={Check}>Reçu par {describe(revealedTo)}</Fact>}
      </Stack>
      <TeamText label="Note MJ" text={document.masterNotes} />
      {(Boolean(text) || attachments.length > 0) && (
        <Box my="-1.5">
          <Disclosure summary="Lire son contenu">
            {text && <StoryText text={text} />}
            <Stack as="ul" mt="2" gap="2" _empty={{ display: 'none' }}>
              {attachments.map((attachment) => (
                <AttachmentRow key={attachment.id} attachment={attachment} />
              ))}
            </Stack>
          </Disclosure>
        </Box>
      )}
      <Flex gap="2" justify="end" css={{ '& > *': { flex: { base: '1', md: 'none' } } }}>
        {revealedTo.length > 0 && (
          <Button
            variant="outline"
            colorPalette="gray"
            px="3"
            aria-label={`Reprendre ${title}`}
            onClick={onTakeBack}
          >
            <Undo2 />
            Reprendre
          </Button>
        )}
        <Button
          variant={isHeldBack && revealedTo.length === 0 ? 'solid' : 'outline'}
          px="3"
          aria-label={`Remettre ${title}`}
          onClick={onHand}
        >
          <HandHelping />
          Remettre
        </Button>
      </Flex>
    </Panel>
  );
}
