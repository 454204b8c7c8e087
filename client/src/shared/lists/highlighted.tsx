import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { matchesSearch } from '../format/text';

const WORD = /([\p{L}\p{M}\p{N}]+)/u;

/** Marks the words that hold one of those searched for. */
export function Highlighted({ text, search }: { text: string; search: string }): ReactNode {
  const wanted = search.split(WORD).filter((piece) => piece.length > 1 && WORD.test(piece));
  // « le » would light up half of the excerpt.
  const isHit = (word: string): boolean =>
    wanted.some((one) => matchesSearch(word, one) && (one.length > 2 || matchesSearch(one, word)));
  return text.split(WORD).map((piece, index) =>
    isHit(piece) ? (
      <chakra.mark key={index} bg="accent.muted" color="fg" rounded="xs">
        {piece}
      </chakra.mark>
    ) : (
      piece
    ),
  );
}
