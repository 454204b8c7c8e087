import { escapeHtml } from '../../kernel/html.js';

// Styles are inline and the frame is a table, as mail programs demand.

export const ACCENT = '#8c1d2f';
export const SMALL_PRINT = 'color:#65584d;font-size:13px';
const BUTTON = `display:inline-block;padding:12px 24px;border:0;border-radius:6px;background:${ACCENT};color:#fff;font:inherit;text-decoration:none`;

export function paragraph(text: string, style = ''): string {
  return `<p style="margin:0 0 16px;${style}">${escapeHtml(text).replace(/\r?\n/g, '<br>')}</p>`;
}

export function heading(text: string): string {
  return `<h1 style="margin:0 0 20px;font-size:24px;line-height:1.25;font-weight:normal">${escapeHtml(text)}</h1>`;
}

export function linkButton({ label, url }: { label: string; url: string }): string {
  return `<p style="margin:24px 0"><a href="${escapeHtml(url)}" style="${BUTTON}">${escapeHtml(label)}</a></p>`;
}

interface Frame {
  title: string;
  banner?: string;
  /** These two are HTML. */
  content: string;
  footer?: string;
}

export function frame({ title, banner = 'Coulisses', content, footer = '' }: Frame): string {
  return `<!doctype html>
<html lang="fr">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${escapeHtml(title)}</title></head>
<body style="margin:0;padding:24px 12px;background:#f6f0e4;color:#241c17;font:17px/1.55 Georgia,serif">
<div role="main"><table role="presentation" align="center" cellpadding="0" cellspacing="0" style="width:100%;max-width:600px;table-layout:fixed;overflow-wrap:break-word;font:inherit">
<tr><td style="padding:20px 28px;border-bottom:3px solid #c9a24b;border-radius:8px 8px 0 0;background:${ACCENT};color:#fffdf8;font-size:15px;letter-spacing:3px;text-align:center;text-transform:uppercase">${escapeHtml(banner)}</td></tr>
<tr><td style="padding:28px 28px 12px;border-radius:0 0 8px 8px;background:#fffdf8">
${content}
</td></tr>
<tr><td style="padding:20px 28px 0;text-align:center">${footer}</td></tr>
</table></div>
</body>
</html>
`;
}

interface Page {
  title: string;
  text: string;
  button?: { label: string; postsTo: string };
}

/** For a page that a mail leads to, which must work with no account and no script. */
export function renderPage(siteName: string, { title, text, button }: Page): string {
  const form = button
    ? `<form method="post" action="${escapeHtml(button.postsTo)}" style="margin:24px 0"><button style="${BUTTON};cursor:pointer">${escapeHtml(button.label)}</button></form>`
    : '';
  return frame({
    title: `${title} – ${siteName}`,
    banner: siteName,
    content: heading(title) + paragraph(text) + form,
    footer: `<a href="/" style="display:inline-block;padding:10px;color:${ACCENT}">Aller sur ${escapeHtml(siteName)}</a>`,
  });
}
