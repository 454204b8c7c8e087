import type { SendCommunicationInput } from '../../../shared/api/schema.generated';
import { UNCACHED } from '../../../shared/api/uncached';
import { useAudienceCountQuery, type AudienceCountQuery } from './audience.generated';
import type { Audience } from './message-input';
import { useSettled } from './use-settled';

export interface Reach {
  /** Undefined until they are those of the audience on screen. */
  counts: AudienceCountQuery['communicationPreview'];
  isPending: boolean;
  error: unknown;
  retry: () => void;
}

export function withoutTexts(audience: Audience): SendCommunicationInput {
  return { ...audience, subject: '', content: '' };
}

/** `skip` is for an audience that is not fully chosen. */
export function useAudienceCount(audience: Audience, { skip = false } = {}): Reach {
  const [settled, isSettled] = useSettled({ input: withoutTexts(audience), skip });
  const { data, error, loading, refetch } = useAudienceCountQuery({
    variables: settled,
    ...UNCACHED,
  });
  const isPending = !isSettled || loading;
  return {
    counts: isPending ? undefined : data?.communicationPreview,
    isPending,
    error: isPending ? undefined : error,
    // A new failure comes back through `error`.
    retry: () => void refetch().catch(() => undefined),
  };
}
