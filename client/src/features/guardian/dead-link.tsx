import type { ReactNode } from 'react';
import { Notice } from '../../shared/feedback/notice';

export function DeadLink(): ReactNode {
  return (
    <Notice status="warning" title="Ce lien a expiré ou a déjà servi.">
      Si vous avez déjà donné votre accord, il est bien enregistré. Sinon, ouvrez le dernier e-mail reçu, ou
      demandez à votre enfant de vous renvoyer un lien depuis son inscription.
    </Notice>
  );
}
