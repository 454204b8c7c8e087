import { lazy, Suspense, type ReactNode } from 'react';
import { Prose } from './prose';

const FormattedText = lazy(() =>
  // The text is still worth reading if the parser never arrives.
  import('./formatted-text').catch(() => ({ default: PlainText })),
);

/** What a user wrote in Markdown. It shows as typed while the parser is on its way. */
export function Markdown({ text }: { text: string }): ReactNode {
  return (
    <Suspense fallback={<PlainText text={text} />}>
      <FormattedText text={text} />
    </Suspense>
  );
}

function PlainText({ text }: { text: string }): ReactNode {
  return <Prose text={text} />;
}
