import { Box, Flex, Icon, Text } from '@chakra-ui/react';
import { Download, FileImage, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { DownloadButton } from '../download-button';
import { formatFileSize } from '../format/file-size';
import { QUIET } from '../layout/quiet-button';
import type { AttachmentRowFragment } from './attachment-row.generated';

interface Props {
  attachment: AttachmentRowFragment;
  /** Further buttons. */
  children?: ReactNode;
}

export function AttachmentRow({ attachment: { id, name, contentType, size }, children }: Props): ReactNode {
  const isImage = contentType.startsWith('image/');
  return (
    <Flex as="li" p="1.5" ps="3" align="center" wrap="wrap" bg="bg.subtle" rounded="l2" fontFamily="body">
      <Icon as={isImage ? FileImage : FileText} me="3" color="accent.fg" />
      <Box flex="1" minW="24" textStyle="sm" overflowWrap="anywhere" hyphens="manual">
        <Text fontWeight="semibold">{name}</Text>
        <Text color="fg.muted">
          {isImage ? 'Image' : 'PDF'} · {formatFileSize(size)}
        </Text>
      </Box>
      <DownloadButton
        {...QUIET}
        path={`/story-files/${id}`}
        aria-label={`Télécharger ${name}`}
        _print={{ display: 'none' }}
      >
        <Download />
        <Box as="span" hideBelow="sm">
          Télécharger
        </Box>
      </DownloadButton>
      {children}
    </Flex>
  );
}
