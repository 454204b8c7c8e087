import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Markdown } from '../../../../../shared/layout/markdown';
import { Prose } from '../../../../../shared/layout/prose';
import { StoryText } from '../../../../../shared/story-text/story-text';
import type { ReviewedFieldFragment } from '../review.generated';

/** A value as one text, with a choice by its label. */
export function wordsOf({ choices }: ReviewedFieldFragment, texts: string[]): string {
  return texts.map((text) => choices.find(({ value }) => value === text)?.label ?? text).join('\n\n');
}

export function FieldValue({ field, texts }: { field: ReviewedFieldFragment; texts: string[] }): ReactNode {
  const words = wordsOf(field, texts);
  if (texts.length === 0) return <Text color="fg.muted">(vide)</Text>;
  if (field.format === 'MARKDOWN') return <Markdown text={words} />;
  if (field.format === 'STORY_TEXT') return <StoryText text={words} />;
  if (field.format !== 'STORY_TEXTS') return <Prose text={words} />;
  return (
    <Stack as="ul" gap="1.5" ps="5" listStyleType="disc">
      {texts.map((text, index) => (
        <li key={index}>
          <StoryText text={text} />
        </li>
      ))}
    </Stack>
  );
}
