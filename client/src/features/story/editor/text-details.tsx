import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Detail } from '../../../shared/layout/details';
import { StoryText } from '../../../shared/story-text/story-text';

export function TextDetail({ label, text }: { label: string; text: string | null }): ReactNode {
  return (
    <Detail label={label}>
      <StoryText text={text ?? '—'} />
    </Detail>
  );
}

export function ListDetail({ label, texts }: { label: string; texts: string[] | null }): ReactNode {
  if (!texts?.length) return <TextDetail label={label} text={null} />;
  return (
    <Detail label={label}>
      <Stack as="ol" gap="1" ps="6" listStyleType="decimal">
        {texts.map((text, index) => (
          <li key={index}>
            <StoryText text={text} />
          </li>
        ))}
      </Stack>
    </Detail>
  );
}
