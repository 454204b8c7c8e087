import { chakra, Text, VisuallyHidden } from '@chakra-ui/react';
import { diffArrays } from 'diff';
import { useMemo, type ReactNode } from 'react';
import { withoutIds } from './syntax';

/** Beyond it the texts have little in common, and comparing them would freeze the page. */
const MOST_EDITS = 1500;

interface Piece {
  text: string;
  added?: boolean;
  removed?: boolean;
}

// Markdown's own signs would read as noise.
const toWords = (text: string | null): string[] =>
  withoutIds(text ?? '')
    .replace(/^#{1,6} |\\(\p{P}|\p{S})|\*+/gmu, '$1')
    .match(/[\p{L}\p{M}\p{N}]+ ?|[^]/gu) ?? [];

function compare(before: string[], after: string[]): Piece[] {
  const changes = diffArrays(before, after, {
    maxEditLength: MOST_EDITS,
    comparator: (one, other) => one.trimEnd() === other.trimEnd(),
  }) ?? [
    { value: before, removed: true },
    { value: after, added: true },
  ];
  return changes.map(({ value, ...change }) => ({ text: value.join(''), ...change }));
}

/** The words that went, struck out, and those that came, underlined. */
export function TextDiff({ before, after }: Record<'before' | 'after', string | null>): ReactNode {
  const pieces = useMemo(() => compare(toWords(before), toWords(after)), [before, after]);
  return (
    <Text whiteSpace="pre-line" lineHeight="1.65" overflowWrap="anywhere">
      {pieces.map(({ text, added, removed }, index) => {
        if (!added && !removed) return text;
        const Change = added ? chakra.ins : chakra.del;
        const color = added ? 'green' : 'red';
        return (
          <Change
            key={index}
            pos="relative"
            bg={`${color}.subtle`}
            color={`${color}.fg`}
            rounded="xs"
            px="0.5"
          >
            <VisuallyHidden>{added ? 'Ajouté\u00a0: ' : 'Retiré\u00a0: '}</VisuallyHidden>
            {text}
          </Change>
        );
      })}
    </Text>
  );
}
