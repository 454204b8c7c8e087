import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../shared/layout/button-link';
import { useMay } from '../../../shared/session/use-viewer';

export function AiQuotasLink(): ReactNode {
  if (!useMay()('ai.manage')) return null;
  return (
    <ButtonLink to="/admin/ultimate-ai?tab=configuration" variant="outline" alignSelf="start">
      <Sparkles />
      Quotas d’Ultimate AI
    </ButtonLink>
  );
}
