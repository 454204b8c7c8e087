import type { Editor } from '@tiptap/core';
import { useEditor } from '@tiptap/react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { readMarkdown } from '../markdown/read-markdown';
import { writeMarkdown } from '../markdown/write-markdown';
import { cleanPaste } from './clean-paste';
import { EXTENSIONS } from './extensions';

/** In pixels: what the page's bars hide, where the caret must not stay. */
const COVERED = { top: 110, bottom: 90, left: 0, right: 0 };

interface Options {
  value: string;
  onChange: (value: string) => void;
  /** Those of the editable element. */
  attributes: Record<string, string>;
  takesFocus?: boolean;
}

/** An editor bound to a Markdown text. Only an edit calls `onChange`: a text that is opened keeps its spelling. */
export function useStoryEditor({ value, onChange, attributes, takesFocus }: Options): Editor {
  const [content] = useState(() => readMarkdown(value));
  const shown = useRef(value);
  const editorProps = useMemo(
    () => ({ attributes, transformPastedHTML: cleanPaste, scrollThreshold: COVERED, scrollMargin: COVERED }),
    [attributes],
  );
  const editor = useEditor({
    extensions: EXTENSIONS,
    content,
    editorProps,
    autofocus: takesFocus ? 'end' : false,
    onUpdate({ editor: { state } }) {
      const text = writeMarkdown(state.doc);
      if (text === shown.current) return;
      shown.current = text;
      onChange(text);
    },
  });

  useEffect(() => {
    if (value === shown.current) return;
    shown.current = value;
    // React cannot draw the mentions from inside an effect.
    queueMicrotask(() => {
      if (editor.isDestroyed) return;
      const { from } = editor.state.selection;
      editor
        .chain()
        .setMeta('addToHistory', false)
        .setContent(readMarkdown(value), { emitUpdate: false })
        .setTextSelection(from)
        .run();
    });
  }, [editor, value]);

  return editor;
}
