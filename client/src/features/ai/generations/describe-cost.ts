import { count } from '../../../shared/format/text';
import { formatDuration, formatTokens, joinFacts } from '../format';
import type { GenerationRowFragment } from './generation.generated';

export function describeCost(generation: GenerationRowFragment): string {
  const { outcome, credits, durationMs } = generation;
  if (outcome === 'RUNNING') return count(credits, 'crédit réservé', 'crédits réservés');
  return joinFacts(count(credits, 'crédit'), formatTokens(generation), formatDuration(durationMs));
}
