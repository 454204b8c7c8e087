import type { Token } from 'markdown-it';

/** One block's inline tokens, without their marks. */
export function textOfInline(tokens: Token[], showsAddresses: boolean): string {
  let text = '';
  let address = '';
  for (const token of tokens) {
    if (token.type === 'link_open') address = token.info === 'auto' ? '' : String(token.attrGet('href'));
    else if (token.type === 'link_close')
      text += showsAddresses && address && !text.endsWith(address) ? ` (${address})` : '';
    else text += token.type.endsWith('break') ? '\n' : token.content;
  }
  return text;
}
