import { Badge, Flex, Heading, Text } from '@chakra-ui/react';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { REFRESH_SCREEN } from '../../shared/admin/refresh';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { toast } from '../../shared/feedback/toasts';
import { formatDeviceDay } from '../../shared/format/device-day';
import { quote } from '../../shared/format/text';
import { Panel } from '../../shared/layout/panel';
import { Prose } from '../../shared/layout/prose';
import { QUIET } from '../../shared/layout/quiet-button';
import { AccountLink } from '../../shared/people/account-link';
import { NoteDialog } from './note-dialog';
import { useDeleteAdminNoteMutation, type AdminNoteCardFragment } from './notes.generated';
import { NOTE_TYPES, VISIBILITIES } from './wording';

export function NoteCard({ note }: { note: AdminNoteCardFragment }): ReactNode {
  const [remove] = useDeleteAdminNoteMutation({
    ...REFRESH_SCREEN,
    onCompleted: () => toast('Note supprimée'),
  });
  return (
    <Panel gap="2">
      <Flex gap="2" align="center" wrap="wrap">
        <Heading as="h3" size="md" fontFamily="body" me="auto">
          {note.title}
        </Heading>
        <Flex gap="2">
          {note.isImportant && <Badge colorPalette="red">Importante</Badge>}
          <Badge colorPalette="gray">{NOTE_TYPES[note.noteType]}</Badge>
        </Flex>
      </Flex>
      {note.targetUser && (
        <Text textStyle="sm" color="fg.muted">
          Concerne <AccountLink user={note.targetUser} />
        </Text>
      )}
      <Prose text={note.content} />
      <Flex gap="2" align="end" justify="space-between" wrap="wrap">
        <Text textStyle="sm" color="fg.muted" minW="0">
          Par {note.author.displayName}, le {formatDeviceDay(note.createdAt)}
          <br />
          Visibilité&nbsp;: {VISIBILITIES[note.visibility].toLowerCase()}
          {note.tags.length > 0 && <br />}
          {note.tags.length > 0 && `Mots-clés\u00a0: ${note.tags.join(', ')}`}
        </Text>
        <Flex ms="auto" me="-3" mb="-2">
          {note.viewerCanEdit && (
            <DialogButton
              {...QUIET}
              aria-label={`Modifier ${note.title}`}
              dialog={(close) => <NoteDialog note={note} onClose={close} />}
            >
              <Pencil />
              Modifier
            </DialogButton>
          )}
          {note.viewerCanDelete && (
            <ConfirmButton
              {...QUIET}
              aria-label={`Supprimer ${note.title}`}
              question={'Supprimer cette note\u00a0?'}
              consequence={`${quote(note.title)} disparaîtra pour de bon.`}
              confirmLabel="Supprimer"
              onConfirm={() => remove({ variables: { id: note.id } })}
            >
              <Trash2 />
              Supprimer
            </ConfirmButton>
          )}
        </Flex>
      </Flex>
    </Panel>
  );
}
