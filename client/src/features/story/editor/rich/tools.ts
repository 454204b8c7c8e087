import type { ChainedCommands, Editor } from '@tiptap/core';
import {
  AtSign,
  Bold,
  Heading1,
  Heading2,
  Image,
  Italic,
  Link,
  List,
  ListOrdered,
  Quote,
  Undo2,
  VenusAndMars,
  type LucideIcon,
} from 'lucide-react';

export type DialogName = 'agreement' | 'link' | 'picture';

interface Tool {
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

function startMention(chain: ChainedCommands, { state }: Editor): ChainedCommands {
  const followsWord = /[^\s’'(«]$/.test(state.selection.$to.nodeBefore?.text ?? '');
  return chain
    .setTextSelection(state.selection.to)
    .insertContent({ type: 'text', text: followsWord ? ' @' : '@' });
}

export const TOOLS: Tool[] = [
  { label: 'Gras', icon: Bold, ...toggle('bold', (chain) => chain.toggleBold()) },
  { label: 'Italique', icon: Italic, ...toggle('italic', (chain) => chain.toggleItalic()) },
  { label: 'Mentionner un personnage', icon: AtSign, action: startMention },
  { label: 'Accord en genre', icon: VenusAndMars, action: 'agreement' },
  { label: 'Lien', icon: Link, action: 'link' },
  { label: 'Image', icon: Image, action: 'picture' },
  { label: 'Titre de section', icon: Heading1, ...heading(2) },
  { label: 'Sous-titre', icon: Heading2, ...heading(3) },
  { label: 'Liste à puces', icon: List, ...toggle('bulletList', (chain) => chain.toggleBulletList()) },
  {
    label: 'Liste numérotée',
    icon: ListOrdered,
    ...toggle('orderedList', (chain) => chain.toggleOrderedList()),
  },
  { label: 'Citation', icon: Quote, ...toggle('blockquote', (chain) => chain.toggleBlockquote()) },
  { label: 'Défaire', icon: Undo2, action: (chain) => chain.undo() },
];
