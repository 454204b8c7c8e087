import { SAFE_ADDRESS } from '../layout/safe-address';
import { proseKit } from '../rich-text/prose-kit';
import { readProse } from '../rich-text/read-prose';
import type { Dialect } from '../rich-text/use-markdown-editor';
import { writeProse } from '../rich-text/write-prose';

/** A message's link may also lead to a variable, such as {{lien fiche}}. */
export const MESSAGE_ADDRESS = new RegExp(`${SAFE_ADDRESS.source}|^\\{\\{lien [^{}]+\\}\\}$`, 'i');

// Markdown reads no space in an address, unless it is between angle brackets.
const BARE_VARIABLE_ADDRESS = /\]\(([^\s()<>]*\{\{[^{}\n]+\}\}[^\s()<>]*)\)/g;

const read: Dialect['read'] = (text) => readProse(text.replace(BARE_VARIABLE_ADDRESS, '](<$1>)'));

export const MESSAGE: Dialect = {
  extensions: [proseKit(MESSAGE_ADDRESS)],
  read,
  write: writeProse,
  show: ({ doc, schema, tr }, text) =>
    tr.replaceWith(0, doc.content.size, schema.nodeFromJSON(read(text)).content),
};
