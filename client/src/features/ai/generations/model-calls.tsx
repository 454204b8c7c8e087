import { Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { UNCACHED } from '../../../shared/api/uncached';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Detail, Details } from '../../../shared/layout/details';
import { Disclosure } from '../../../shared/layout/disclosure';
import { formatDuration, formatTokens, joinFacts } from '../format';
import { PlainText } from '../plain-text';
import { useModelCallsQuery } from './generation.generated';

export function ModelCalls({ generationId }: { generationId: string }): ReactNode {
  // Long, and read once: not worth keeping in the cache.
  const query = useModelCallsQuery({
    variables: { id: generationId },
    ...UNCACHED,
  });
  return (
    <Stack gap="1">
      <Heading as="h3" size="md">
        Prompts et réponses
      </Heading>
      <QueryResult query={query}>
        {({ generation }) =>
          generation?.calls?.length ? (
            generation.calls.map((call, index, { length }) => (
              <Disclosure
                key={call.id}
                summary={`${index + 1}. ${call.label}${call.failure ? ' (échec)' : ''}`}
                startsOpen={length === 1}
              >
                <Text mb="3" color="fg.muted">
                  {joinFacts(formatTokens(call), formatDuration(call.durationMs))}
                </Text>
                <Details>
                  <Detail label="Prompt">
                    <PlainText label="Prompt" text={call.prompt} />
                  </Detail>
                  <Detail label="Réponse">
                    {call.reply ? <PlainText label="Réponse" text={call.reply} /> : 'Aucune réponse reçue.'}
                  </Detail>
                </Details>
              </Disclosure>
            ))
          ) : (
            <Text color="fg.muted">
              Aucun échange avec le modèle n’est enregistré. Ils sont conservés 90&nbsp;jours.
            </Text>
          )
        }
      </QueryResult>
    </Stack>
  );
}
