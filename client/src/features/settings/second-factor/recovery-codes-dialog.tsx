import type { ReactNode } from 'react';
import { ShownOnceDialog } from '../shown-once-dialog';

export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose: () => void }): ReactNode {
  return (
    <ShownOnceDialog
      title="Vos codes de secours"
      advice="Si vous perdez votre téléphone, chacun de ces codes vous permet de vous connecter une fois. Rangez-les hors de ce téléphone&nbsp;: ils ne seront plus affichés."
      secret={codes.join('\n')}
      fileName="coulisses-codes-de-secours.txt"
      onClose={onClose}
    />
  );
}
