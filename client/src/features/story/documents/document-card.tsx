import { Box, Flex, Heading } from '@chakra-ui/react';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { DOCUMENT_KINDS } from '../../../shared/document-kinds';
import { DownloadButton } from '../../../shared/download-button';
import { Detail, Details } from '../../../shared/layout/details';
import { Disclosure } from '../../../shared/layout/disclosure';
import { Panel } from '../../../shared/layout/panel';
import { QUIET } from '../../../shared/layout/quiet-button';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { StoryText } from '../../../shared/story-text/story-text';
import { UnsentBadge } from '../editor/unsent-badge';
import { Attachments } from '../files/attachments';
import type { WrittenDocumentFragment } from './documents.generated';
import { Readers } from './readers';

interface Props {
  document: WrittenDocumentFragment;
  /** In a list, its texts are folded: a booklet runs to pages. */
  isUnfolded?: boolean;
  /** Beside the print button. */
  tool?: ReactNode;
  actions?: ReactNode;
}

export function DocumentCard({ document, isUnfolded, tool, actions }: Props): ReactNode {
  const { id, kind, title, text, masterNotes, attachments, isHeldBack, hasReader } = document;
  const content = (
    <Details>
      <Detail label="Texte">{text ? <StoryText text={text} fontSize="sm" /> : '—'}</Detail>
      {attachments.length > 0 && (
        <Detail label="Pièces jointes">
          <Attachments of="documents" id={id} attachments={attachments} canEdit={false} />
        </Detail>
      )}
      {masterNotes && (
        <Detail label="Note pour le MJ">
          <StoryText text={masterNotes} fontSize="sm" />
        </Detail>
      )}
    </Details>
  );
  return (
    <Panel gap="2">
      <Flex columnGap="3" rowGap="1" justify="space-between" align="center" wrap="wrap">
        <Heading as="h3" size="lg" minW="0">
          {title}
        </Heading>
        <Flex gap="1.5" wrap="wrap">
          <StatusBadge {...DOCUMENT_KINDS[kind]} />
          {isHeldBack && <StatusBadge label="En réserve" color="gray" />}
          {!hasReader && <StatusBadge label="Personne ne le lit" color="red" />}
          <UnsentBadge itemId={id} />
        </Flex>
      </Flex>
      <Readers document={document} />
      {isUnfolded ? (
        content
      ) : (
        <Box my="-2">
          <Disclosure summary="Lire le contenu">{content}</Disclosure>
        </Box>
      )}
      <Box lg={{ display: 'flex', gap: '6' }}>
        <Flex mx="-3" wrap="wrap">
          {tool}
          <DownloadButton {...QUIET} path={`/downloads/documents/${id}.pdf`} aria-label={`Imprimer ${title}`}>
            <Printer />
            Imprimer
          </DownloadButton>
        </Flex>
        {actions && <Box flex="1">{actions}</Box>}
      </Box>
    </Panel>
  );
}
