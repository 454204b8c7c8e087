import { Stack } from '@chakra-ui/react';
import { Eye, EyeOff, Hand, MapPin, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { listOf } from '../../../shared/format/text';
import { Fact } from '../../../shared/layout/fact';
import { nameReaders } from './audiences';
import type { WrittenDocumentFragment } from './documents.generated';

/** Who reads a document, and where it starts. */
export function Readers({ document }: { document: WrittenDocumentFragment }): ReactNode {
  const { isHeldBack, holder, place, revealedTo } = document;
  const readers = nameReaders(document);
  return (
    <Stack gap="1" textStyle="sm">
      {isHeldBack && (
        <Fact icon={EyeOff}>
          En réserve&nbsp;: un MJ le remet pendant le jeu.{readers && ` Prévu pour\u00a0: ${readers}.`}
        </Fact>
      )}
      {!isHeldBack && readers && <Fact icon={Eye}>Lu par&nbsp;: {readers}</Fact>}
      {!isHeldBack && !readers && revealedTo.length === 0 && (
        <Fact icon={EyeOff}>Ne figure sur aucune fiche</Fact>
      )}
      {holder && <Fact icon={Hand}>Détenu par&nbsp;: {holder.name}</Fact>}
      {place && <Fact icon={MapPin}>Lieu de départ&nbsp;: {place.title}</Fact>}
      {revealedTo.length > 0 && (
        <Fact icon={Send}>Remis en jeu à&nbsp;: {listOf(revealedTo.map(({ name }) => name))}</Fact>
      )}
    </Stack>
  );
}
