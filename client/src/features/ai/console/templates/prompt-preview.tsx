import { Heading, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { UNCACHED } from '../../../../shared/api/uncached';
import { Notice } from '../../../../shared/feedback/notice';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { useDebounced } from '../../../../shared/lists/use-debounced';
import { PlainText } from '../../plain-text';
import { usePromptPreviewQuery } from './templates.generated';

export function PromptPreview({ templateId, text }: { templateId: string; text: string }): ReactNode {
  // Each pause in typing would leave one more copy in the cache.
  const query = usePromptPreviewQuery({
    variables: { id: templateId, text: useDebounced(text) },
    ...UNCACHED,
  });
  return (
    <Stack gap="2">
      <Heading as="h3" size="md">
        Aperçu sur un jeu fictif
      </Heading>
      <QueryResult query={query}>
        {({ promptPreview }) => (
          <>
            {promptPreview.problems.length > 0 && (
              <Notice status="warning" title="Ce texte ne peut pas être enregistré.">
                {promptPreview.problems.map((problem) => (
                  <p key={problem}>{problem}</p>
                ))}
              </Notice>
            )}
            <PlainText label="Aperçu" text={promptPreview.text} />
          </>
        )}
      </QueryResult>
    </Stack>
  );
}
