import type { Editor } from '@tiptap/core';
import type { EditorProps } from '@tiptap/pm/view';
import { useEditor } from '@tiptap/react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { readMarkdown } from '../markdown/read-markdown';
import { writeMarkdown } from '../markdown/write-markdown';
import { EXTENSIONS } from './extensions';
import { showText } from './show-text';

/** In pixels: what the page's bars hide, where the caret must not stay. */
const COVERED = { top: 110, bottom: 90, left: 0, right: 0 };

interface Options {
  value: string;
  onChange: (value: string) => void;
  /** Those of the editable element. */
  attributes: Record<string, string>;
  pasteProps: EditorProps;
  takesFocus?: boolean;
}

/** An editor bound to a Markdown text. Only an edit calls `onChange`: a text that is opened keeps its spelling. */
export function useStoryEditor({ value, onChange, attributes, pasteProps, takesFocus }: Options): Editor {
  const [content] = useState(() => readMarkdown(value));
  const shown = useRef(value);
  const editorProps = useMemo(
    () => ({ attributes, ...pasteProps, scrollThreshold: COVERED, scrollMargin: COVERED }),
    [attributes, pasteProps],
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
      const change = showText(editor.state, value);
      editor.view.dispatch(change.setMeta('addToHistory', false).setMeta('preventUpdate', true));
    });
  }, [editor, value]);

  return editor;
}
