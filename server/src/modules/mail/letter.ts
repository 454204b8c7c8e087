import { escapeHtml } from '../../kernel/html.js';

/** What a mail says. All of it is plain text: the layout escapes it. */
export interface LetterBody {
  /** The first line, such as « Bonjour Maud, ». */
  greeting: string;
  paragraphs: string[];
  action?: { label: string; url: string };
  /** Small print: why the reader gets this mail. */
  footnote?: string;
  replyTo?: string;
}

function paragraph(text: string, style = ''): string {
  return `<p style="margin:0 0 16px;${style}">${escapeHtml(text).replace(/\r?\n/g, '<br>')}</p>`;
}

function button({ label, url }: { label: string; url: string }): string {
  const style = 'display:inline-block;padding:12px 22px;border-radius:6px;background:#8c1d2f;color:#fff';
  return `<p style="margin:24px 0"><a href="${escapeHtml(url)}" style="${style};text-decoration:none">${escapeHtml(label)}</a></p>`;
}

export function renderText({ greeting, paragraphs, action, footnote }: LetterBody): string {
  const blocks = [greeting, ...paragraphs, action && `${action.label}\u00a0:\n${action.url}`, footnote];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

export function renderHtml({ greeting, paragraphs, action, footnote }: LetterBody): string {
  return `<!doctype html>
<html lang="fr">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>
<body style="margin:0;padding:24px 12px;background:#f6f0e4;color:#241c17;font:16px/1.55 Georgia,serif">
<div style="max-width:560px;margin:0 auto;padding:28px;background:#fffdf8;border-top:4px solid #8c1d2f">
${paragraph('Coulisses', 'color:#8c1d2f;letter-spacing:3px;text-transform:uppercase')}
${[greeting, ...paragraphs].map((text) => paragraph(text)).join('\n')}
${action ? button(action) : ''}
${footnote ? paragraph(footnote, 'color:#65584d;font-size:13px') : ''}
</div>
</body>
</html>
`;
}
