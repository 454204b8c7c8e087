import type { ReactNode } from 'react';
import { Notice } from '../../../shared/feedback/notice';
import { quote } from '../../../shared/format/text';
import { ButtonLink } from '../../../shared/layout/button-link';
import { useMay } from '../../../shared/session/use-viewer';
import { useViewerId } from '../../../shared/session/use-viewer-id';

/** Words the reason why the server allows no action on this person. */
export function NoActionNotice({ userId }: { userId: string }): ReactNode {
  const may = useMay();
  if (useViewerId() === userId) {
    return (
      <Notice status="info" title="C’est votre compte&nbsp;: il se gère depuis vos paramètres.">
        <ButtonLink to="/user/settings" variant="outline">
          Mes paramètres
        </ButtonLink>
      </Notice>
    );
  }
  const reason = may('users.manage')
    ? 'Seul un super administrateur peut agir sur le compte d’un administrateur.'
    : `Il vous manque la permission ${quote('users.manage')} pour agir sur ce compte.`;
  return <Notice status="info" title={reason} />;
}
