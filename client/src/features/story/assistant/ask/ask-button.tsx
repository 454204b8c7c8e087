import type { ButtonProps } from '@chakra-ui/react';
import { Sparkles } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { DialogButton } from '../../../../shared/dialogs/dialog-button';
import type { Ask } from './ask-dialog';

const AskDialog = lazy(() => import('./ask-dialog'));

/** Opens the assistant's dialog. Only for those who write the story. */
export function AskButton({
  eventId,
  task,
  character,
  characterCount,
  children = 'Générer avec IA',
  ...look
}: Ask & ButtonProps): ReactNode {
  return (
    <DialogButton
      variant="subtle"
      _print={{ display: 'none' }}
      {...look}
      dialog={(close) => (
        <Suspense>
          <AskDialog {...{ eventId, task, character, characterCount }} onClose={close} />
        </Suspense>
      )}
    >
      <Sparkles />
      {children}
    </DialogButton>
  );
}

/** The icon alone, beside the thing that `label` names. */
export function AskIconButton({ label, ...button }: Ask & ButtonProps & { label: string }): ReactNode {
  const name = `Générer avec IA\u00a0: ${label}`;
  return (
    <AskButton aria-label={name} title={name} px="0" {...button}>
      {null}
    </AskButton>
  );
}
