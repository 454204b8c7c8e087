import type { TypedDocumentNode } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import { Box, Button, Link, Stack } from '@chakra-ui/react';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { toFailure } from '../../../../shared/api/failure';
import type { ProposeInput } from '../../../../shared/api/schema.generated';
import { UNCACHED } from '../../../../shared/api/uncached';
import { Notice } from '../../../../shared/feedback/notice';
import { count } from '../../../../shared/format/text';
import type { ApiForm } from '../../../../shared/forms/use-api-form';
import { Fact } from '../../../../shared/layout/fact';
import { countSchema, type AskOptions, type AskValues } from './ask-values';
import {
  ProposalQuoteDocument,
  type ProposalQuoteQuery,
  type ProposalQuoteQueryVariables,
} from './ask.generated';
import { TASKS } from './tasks';

const quoteQuery: TypedDocumentNode<ProposalQuoteQuery, ProposalQuoteQueryVariables> = ProposalQuoteDocument;

interface Props {
  eventId: string;
  subject: Pick<ProposeInput, 'task' | 'characterIds'>;
  form: ApiForm<AskValues, AskOptions>;
  balance: number;
}

/** What the options chosen would cost, or why they would be refused. */
export function Cost({ eventId, subject, form, balance }: Props): ReactNode {
  const [typedCount, complexity, focus] = useWatch({
    control: form.control,
    name: ['characterCount', 'complexity', 'focus'],
  });
  const parsed = countSchema(TASKS[subject.task].count).safeParse(typedCount);
  const input = { ...subject, characterCount: parsed.data, complexity, focus };
  // Any edit of the story may change a quote.
  const query = useQuery(
    quoteQuery,
    parsed.success ? { variables: { eventId, input }, ...UNCACHED } : skipToken,
  );
  const quote = parsed.success && !query.error ? query.data?.proposalQuote : undefined;
  const failure = parsed.success && query.error && toFailure(query.error);
  const cast = quote?.characterCount
    ? `, pour ${count(quote.characterCount, 'nouveau personnage', 'nouveaux personnages')}`
    : '';
  const unknown = query.loading ? 'calcul en cours' : '—';

  return (
    <Stack gap="3" textStyle="sm">
      <Box aria-live="polite">
        <Fact icon={Coins}>
          Coût&nbsp;: <strong>{quote ? count(quote.credits, 'crédit') : unknown}</strong>
          {cast}. Il vous reste {count(balance, 'crédit')} aujourd’hui.{' '}
          <Link href="/user/ultimate-ai" target="_blank" variant="underline" display="inline">
            Voir mes crédits (nouvel onglet)
          </Link>
        </Fact>
      </Box>
      {!form.failure && quote && quote.credits > balance && (
        <Notice
          status="warning"
          title="Votre solde ne suffit pas. Il se renouvelle à minuit, heure de Paris."
        />
      )}
      {!form.failure && failure && (
        <Notice status="warning" title={failure.message}>
          {failure.code === undefined && (
            <Button variant="outline" onClick={() => void query.refetch().catch(() => undefined)}>
              Réessayer
            </Button>
          )}
        </Notice>
      )}
    </Stack>
  );
}
