import { Button, Stack, Text } from '@chakra-ui/react';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../../shared/dialogs/confirm-dialog';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { Modal } from '../../../shared/dialogs/modal';
import { Notice } from '../../../shared/feedback/notice';
import { quote } from '../../../shared/format/text';
import type { ComposeDeskQuery } from './compose.generated';
import { ROW_BUTTON } from './row-button';
import type { StartingPoint } from './use-starting-point';

export function TemplateChoice({ desk, start }: { desk: ComposeDeskQuery; start: StartingPoint }): ReactNode {
  const { pending } = start;
  const groups = [
    { label: 'Modèles de l’événement', templates: desk.event?.messageTemplates ?? [] },
    { label: 'Modèles de la plateforme', templates: desk.platformTemplates },
  ].filter(({ templates }) => templates.length > 0);

  const list = (close: () => void): ReactNode => (
    <Modal kind="form" title="Partir d’un modèle" onDismiss={close}>
      <Stack gap="5">
        {groups.map(({ label, templates }) => (
          <Stack key={label} role="group" aria-label={label} gap="1.5">
            <Text textStyle="sm" fontWeight="medium">
              {label}
            </Text>
            {templates.map(({ id, title }) => (
              <Button
                key={id}
                {...ROW_BUTTON}
                onClick={() => {
                  close();
                  start.choose(id);
                }}
              >
                {title}
              </Button>
            ))}
          </Stack>
        ))}
      </Stack>
    </Modal>
  );

  return (
    <>
      {start.isMissing && <Notice status="warning" title="Ce modèle n’existe plus." />}
      {groups.length > 0 && (
        <DialogButton variant="subtle" alignSelf="start" dialog={list}>
          <FileText />
          Partir d’un modèle
        </DialogButton>
      )}
      {pending && (
        <ConfirmDialog
          question={'Remplacer votre texte\u00a0?'}
          consequence={`Le modèle ${quote(pending.title)} prendra la place du sujet et du message en cours.`}
          confirmLabel="Remplacer"
          onConfirm={() => start.apply(pending)}
          onClose={start.dismiss}
        />
      )}
    </>
  );
}
