import { Box } from '@chakra-ui/react';
import { CircleCheck, CloudDownload, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Fact } from '../../shared/layout/fact';
import { copies, type CopyKind } from '../../shared/offline/copies';
import { problems, shell } from '../../shared/offline/keeping';
import { useStore } from '../../shared/use-store';
import { CopyAge } from './copy-age';

/** Ready means both the application and the whole copy. A player's says nothing of a game that is not kept. */
export function CopyStatus({ kind, eventId }: { kind: CopyKind; eventId: string }): ReactNode {
  const copy = useStore(copies)?.find((one) => one.kind === kind && one.eventId === eventId);
  const problem = useStore(problems)[`${kind}:${eventId}`];
  const application = useStore(shell);
  if (kind === 'player' && !copy && !problem) return null;

  function describe(): ReactNode {
    if (problem === 'full' || application === 'full')
      return <Fact icon={TriangleAlert}>Indisponible hors ligne, faute d’espace sur cet appareil.</Fact>;
    if (copy?.isWhole && application === 'cached')
      return (
        <Fact icon={CircleCheck}>
          Disponible hors ligne. Copie mise à jour <CopyAge savedAt={copy.savedAt} />.
        </Fact>
      );
    if (problem === 'failed' || application === 'failed')
      return (
        <Fact icon={TriangleAlert}>
          La copie hors ligne n’est pas prête. Son téléchargement reprendra dès que possible.
        </Fact>
      );
    return <Fact icon={CloudDownload}>Préparation de la copie hors ligne…</Fact>;
  }

  return (
    <Box textStyle="sm" color="fg.muted" aria-live="polite" _print={{ display: 'none' }}>
      {describe()}
    </Box>
  );
}
