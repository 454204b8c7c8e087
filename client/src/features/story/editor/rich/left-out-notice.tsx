import { Box, Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../../../../shared/feedback/notice';
import { count } from '../../../../shared/format/text';
import type { LeftOut } from './use-paste';

// Under a long text, it would appear off the screen.
function reveal(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' });
}

export function LeftOutNotice({
  leftOut,
  onDismiss,
}: {
  leftOut: LeftOut;
  onDismiss: () => void;
}): ReactNode {
  const { pictures, hasStruckText } = leftOut;
  if (pictures.length === 0 && !hasStruckText) return null;
  return (
    <Box ref={reveal} w="full" scrollMarginBottom="20">
      <Notice status="warning" title="Tout n’a pas été collé">
        {pictures.length > 0 && (
          <Text>
            <b>{count(pictures.length, 'image laissée', 'images laissées')} de côté.</b>{' '}
            {[...new Set(pictures)].join(' ')} {pictures.length > 1 ? 'Enregistrez-les' : 'Enregistrez-la'} en
            JPEG, PNG ou WebP, puis utilisez le bouton «&nbsp;Image&nbsp;».
          </Text>
        )}
        {hasStruckText && (
          <Text>
            <b>Le texte barré a été laissé de côté</b>, car il se lirait ici comme le reste. Pour le garder,
            retirez la rature dans votre document, puis collez-le de nouveau.
          </Text>
        )}
        <Button variant="outline" onClick={onDismiss}>
          Compris
        </Button>
      </Notice>
    </Box>
  );
}
