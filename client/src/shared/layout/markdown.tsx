import { lazy, Suspense, type ReactNode } from 'react';
import { hasMarkdown } from './has-markdown';
import { Prose } from './prose';

const FormattedText = lazy(() =>
  // The text is still worth reading if the parser never arrives.
  import('./formatted-text').catch(() => ({ default: PlainText })),
);

/** What a user wrote in Markdown. The parser is heavy: only a text with marks fetches it, and shows as typed meanwhile. */
export function Markdown({ text }: { text: string }): ReactNode {
  if (!hasMarkdown(text)) return <PlainText text={text} />;
  return (
    <Suspense fallback={<PlainText text={text} />}>
      <FormattedText text={text} />
    </Suspense>
  );
}

function PlainText({ text }: { text: string }): ReactNode {
  return <Prose text={text} />;
}
