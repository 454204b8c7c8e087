import { useImperativeHandle, useState, type ReactNode, type Ref } from 'react';
import { EditorFrame } from '../rich-text/editor-frame';
import { LinkDialog } from '../rich-text/link-dialog';
import { Toolbar } from '../rich-text/toolbar';
import { BLOCK_TOOLS, EMPHASIS_TOOLS, LINK_TOOL, UNDO_TOOL } from '../rich-text/tools';
import { useMarkdownEditor } from '../rich-text/use-markdown-editor';
import { MESSAGE, MESSAGE_ADDRESS } from './message-dialect';

const TOOLS = [...EMPHASIS_TOOLS, LINK_TOOL, ...BLOCK_TOOLS, UNDO_TOOL];

export interface MessageEditorHandle {
  focus: () => void;
  insert: (text: string) => void;
}

interface Props {
  value: string;
  onChange: (value: string) => void;
  ref: Ref<MessageEditorHandle>;
}

export default function MessageEditor({ value, onChange, ref }: Props): ReactNode {
  const editor = useMarkdownEditor(MESSAGE, { value, onChange });
  const [isLinking, setIsLinking] = useState(false);
  useImperativeHandle(
    ref,
    () => ({
      focus: () => void editor.commands.focus('end'),
      insert: (text) => void editor.chain().focus().insertContent({ type: 'text', text }).run(),
    }),
    [editor],
  );

  function closeDialog(): void {
    setIsLinking(false);
    editor.commands.focus();
  }

  return (
    <>
      <EditorFrame editor={editor} rows={7}>
        <Toolbar editor={editor} tools={TOOLS} onOpen={() => setIsLinking(true)} />
      </EditorFrame>
      {isLinking && (
        // Through the portal, React would hand the dialog's submit to the form that holds this editor.
        <div hidden onSubmit={(event) => event.stopPropagation()}>
          <LinkDialog
            editor={editor}
            addresses={MESSAGE_ADDRESS}
            hint="Une adresse, {{lien fiche}} ou {{lien événement}}. Laissez vide pour retirer le lien."
            onClose={closeDialog}
          />
        </div>
      )}
    </>
  );
}
