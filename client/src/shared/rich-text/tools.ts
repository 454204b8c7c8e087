import type { ChainedCommands, Editor } from '@tiptap/core';
import {
  Bold,
  Heading1,
  Heading2,
  Italic,
  Link,
  List,
  ListOrdered,
  Quote,
  Undo2,
  type LucideIcon,
} from 'lucide-react';

export interface Tool<DialogName extends string = never> {
  label: string;
  icon: LucideIcon;
  /** A dialog to open, or a change to make. */
  action: DialogName | ((chain: ChainedCommands, editor: Editor) => ChainedCommands);
  isOn?: (editor: Editor) => boolean;
}

const toggle = (
  name: string,
  action: Tool['action'],
  attributes?: object,
): Pick<Tool, 'action' | 'isOn'> => ({
  action,
  isOn: (editor) => editor.isActive(name, attributes),
});

const heading = (level: 2 | 3): ReturnType<typeof toggle> =>
  toggle('heading', (chain) => chain.toggleHeading({ level }), { level });

export const EMPHASIS_TOOLS: Tool[] = [
  { label: 'Gras', icon: Bold, ...toggle('bold', (chain) => chain.toggleBold()) },
  { label: 'Italique', icon: Italic, ...toggle('italic', (chain) => chain.toggleItalic()) },
];

export const LINK_TOOL: Tool<'link'> = { label: 'Lien', icon: Link, action: 'link' };

export const BLOCK_TOOLS: Tool[] = [
  { label: 'Titre de section', icon: Heading1, ...heading(2) },
  { label: 'Sous-titre', icon: Heading2, ...heading(3) },
  { label: 'Liste à puces', icon: List, ...toggle('bulletList', (chain) => chain.toggleBulletList()) },
  {
    label: 'Liste numérotée',
    icon: ListOrdered,
    ...toggle('orderedList', (chain) => chain.toggleOrderedList()),
  },
  { label: 'Citation', icon: Quote, ...toggle('blockquote', (chain) => chain.toggleBlockquote()) },
];

export const UNDO_TOOL: Tool = { label: 'Défaire', icon: Undo2, action: (chain) => chain.undo() };
