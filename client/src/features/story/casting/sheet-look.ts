import type { StatusLook } from '../../../shared/layout/status-badge';
import type { CastingFragment } from './character-player.generated';

export function sheetLook({ sheet, sheetStatus }: CastingFragment): StatusLook {
  const isTeaser = sheet?.stage === 'TEASER';
  if (sheetStatus === 'UNPUBLISHED') return { label: 'Fiche non publiée', color: 'blue' };
  if (sheetStatus === 'OUTDATED')
    return { label: isTeaser ? 'Avant-goût à republier' : 'Fiche à republier', color: 'yellow' };
  return isTeaser
    ? { label: 'Avant-goût publié', color: 'purple' }
    : { label: 'Fiche publiée', color: 'green' };
}
