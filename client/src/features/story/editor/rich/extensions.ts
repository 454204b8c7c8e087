import type { Extensions } from '@tiptap/core';
import { StarterKit } from '@tiptap/starter-kit';
import { SAFE_ADDRESS } from '../../../../shared/layout/safe-address';
import { STORY_NODES } from './story-nodes';
import { tightenEmphasis } from './tight-emphasis';
import { TypedMarks } from './typed-marks';

const Kit = StarterKit.extend({
  addExtensions() {
    return this.parent?.().map(tightenEmphasis) ?? [];
  },
});

/** Only what Markdown stores and a sheet shows. */
export const EXTENSIONS: Extensions = [
  Kit.configure({
    code: false,
    codeBlock: false,
    strike: false,
    underline: false,
    // It would change a text that is merely opened.
    trailingNode: false,
    link: {
      openOnClick: false,
      // « Fin.Il » is a typing slip, not an address.
      shouldAutoLink: (address) => SAFE_ADDRESS.test(address),
      isAllowedUri: (address) => SAFE_ADDRESS.test(address),
    },
  }),
  ...STORY_NODES,
  TypedMarks,
];
