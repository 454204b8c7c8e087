import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from '../../../shared/feedback/toasts';
import { count, quote } from '../../../shared/format/text';
import type { RunRoleFragment } from '../roles.generated';
import { isAmong, namesOf } from './names';
import { RecipientsDialog } from './recipients-dialog';
import {
  useRevealDocumentMutation,
  useTakeBackDocumentMutation,
  type RunDocumentFragment,
} from './reveals.generated';

interface Props {
  document: RunDocumentFragment;
  cast: RunRoleFragment[];
  onClose: () => void;
}

const MOST_NAMED = 4;

const idsOf = (roles: { id: string }[]): string[] => roles.map(({ id }) => id);

const some = (roles: RunRoleFragment[]): string =>
  roles.length > MOST_NAMED ? count(roles.length, 'personnage') : namesOf(roles);

function warnOfUnpublished(chosen: RunRoleFragment[]): string | undefined {
  const unread = chosen.filter(
    ({ assignments }) =>
      !assignments?.length || assignments.some(({ sheetStatus }) => sheetStatus === 'UNPUBLISHED'),
  );
  if (unread.length === 0) return undefined;
  return `Fiche non publiée pour ${some(unread)}\u00a0: le document n’y sera lu qu’après sa publication.`;
}

export function HandDialog({ document, cast, onClose }: Props): ReactNode {
  const [reveal] = useRevealDocumentMutation();
  const roles = cast.filter((role) => !isAmong(document.revealedTo, role));
  // Those for whom another document is meant read it already.
  const suggested = document.isHeldBack
    ? roles.filter((role) => isAmong(document.intendedCharacters, role))
    : [];

  async function hand(chosen: RunRoleFragment[]): Promise<void> {
    const { data } = await reveal({ variables: { id: document.id, characterIds: idsOf(chosen) } });
    const served = chosen.filter((role) => isAmong(data?.revealDocument.revealedTo ?? [], role));
    if (served.length > 0) toast(`Document reçu par ${some(served)}.`);
    else
      toast(
        `Rien à remettre\u00a0: ce document figure déjà sur ${chosen.length > 1 ? 'ces fiches' : 'cette fiche'}.`,
        Info,
      );
  }

  return (
    <RecipientsDialog
      title={`Remettre ${quote(document.title)}`}
      roles={roles}
      suggestedIds={idsOf(suggested)}
      consequence="Le document paraît aussitôt sur la fiche de chaque personnage choisi, avec une notification."
      warningFor={warnOfUnpublished}
      confirmLabel="Remettre"
      onConfirm={hand}
      onClose={onClose}
    />
  );
}

export function TakeBackDialog({ document, cast, onClose }: Props): ReactNode {
  const [takeBack] = useTakeBackDocumentMutation();
  const roles = cast.filter((role) => isAmong(document.revealedTo, role));

  async function take(chosen: RunRoleFragment[]): Promise<void> {
    await takeBack({ variables: { id: document.id, characterIds: idsOf(chosen) } });
    toast('Document repris.');
  }

  return (
    <RecipientsDialog
      title={`Reprendre ${quote(document.title)}`}
      roles={roles}
      suggestedIds={roles.length === 1 ? idsOf(roles) : []}
      consequence="Le document quitte la fiche de chaque personnage choisi, sans notification. Il a pu être lu ou téléchargé."
      confirmLabel="Reprendre"
      onConfirm={take}
      onClose={onClose}
    />
  );
}
