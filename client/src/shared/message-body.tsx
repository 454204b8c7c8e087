import { Link, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { MessageFormat } from './api/schema.generated';
import { Markdown } from './layout/markdown';

/** The punctuation that follows an address belongs to its sentence. */
const ADDRESS = /(https?:\/\/[^\s<>]*[^\s<>.,;:!?)»…])/;

export function MessageBody({ content, format }: { content: string; format: MessageFormat }): ReactNode {
  if (format === 'MARKDOWN') return <Markdown text={content} />;
  return (
    <Text whiteSpace="pre-line" lineHeight="1.65" minW="0">
      {content.split(ADDRESS).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <Link key={index} href={part} rel="nofollow ugc noreferrer" display="inline" variant="underline">
            {part}
          </Link>
        ),
      )}
    </Text>
  );
}
