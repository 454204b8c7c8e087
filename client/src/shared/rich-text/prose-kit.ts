import type { AnyExtension } from '@tiptap/core';
import { StarterKit } from '@tiptap/starter-kit';
import { SAFE_ADDRESS } from '../layout/safe-address';
import { tightenEmphasis } from './tight-emphasis';

const Kit = StarterKit.extend({
  addExtensions() {
    return this.parent?.().map(tightenEmphasis) ?? [];
  },
});

/** Only what Markdown stores and a page shows. `addresses` is what a link may lead to. */
export function proseKit(addresses = SAFE_ADDRESS): AnyExtension {
  return Kit.configure({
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
      isAllowedUri: (address) => addresses.test(address),
    },
  });
}
