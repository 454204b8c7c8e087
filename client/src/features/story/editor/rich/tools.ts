import type { ChainedCommands, Editor } from '@tiptap/core';
import { AtSign, Image, VenusAndMars } from 'lucide-react';
import {
  BLOCK_TOOLS,
  EMPHASIS_TOOLS,
  LINK_TOOL,
  UNDO_TOOL,
  type Tool,
} from '../../../../shared/rich-text/tools';

export type DialogName = 'agreement' | 'link' | 'picture';

function startMention(chain: ChainedCommands, { state }: Editor): ChainedCommands {
  const followsWord = /[^\s’'(«]$/.test(state.selection.$to.nodeBefore?.text ?? '');
  return chain
    .setTextSelection(state.selection.to)
    .insertContent({ type: 'text', text: followsWord ? ' @' : '@' });
}

export const TOOLS: Tool<DialogName>[] = [
  ...EMPHASIS_TOOLS,
  { label: 'Mentionner un personnage', icon: AtSign, action: startMention },
  { label: 'Accord en genre', icon: VenusAndMars, action: 'agreement' },
  LINK_TOOL,
  { label: 'Image', icon: Image, action: 'picture' },
  ...BLOCK_TOOLS,
  UNDO_TOOL,
];
