import { escapeHtml } from '../../kernel/html.js';
import { frame, heading, linkButton, paragraph, SMALL_PRINT } from './layout.js';
import { markdownAsHtml, markdownAsText } from './markdown.js';

/** What a mail says. All but `markdown` is plain text: the layout escapes it. */
export interface LetterBody {
  /** The event's title, else the site's name. */
  banner?: string;
  /** Shown in the HTML alone, since it repeats the subject. */
  title?: string;
  /** The first line, such as « Bonjour Maud, ». */
  greeting?: string;
  paragraphs: string[];
  markdown?: string;
  action?: { label: string; url: string };
  signature?: string;
  /** Small print: why the reader gets this mail. */
  footnote?: string;
  senderName?: string;
  replyTo?: string;
  unsubscribeUrl?: string;
}

const UNSUBSCRIBE = 'Ne plus recevoir les annonces par e-mail';

function lines(parts: (string | undefined)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

export function renderText(body: LetterBody): string {
  const { greeting, paragraphs, markdown, action, signature, footnote, unsubscribeUrl } = body;
  const blocks = [
    greeting,
    ...paragraphs,
    markdown && markdownAsText(markdown),
    action && `${action.label}\u00a0:\n${action.url}`,
    signature,
    footnote,
    unsubscribeUrl && `${UNSUBSCRIBE}\u00a0:\n${unsubscribeUrl}`,
  ];
  return `${lines(blocks, '\n\n')}\n`;
}

export function renderHtml(subject: string, body: LetterBody): string {
  const { banner, title, greeting, paragraphs, markdown, action, signature, footnote, unsubscribeUrl } = body;
  const content = [
    title && heading(title),
    greeting && paragraph(greeting),
    ...paragraphs.map((text) => paragraph(text)),
    markdown && markdownAsHtml(markdown),
    action && linkButton(action),
    signature && paragraph(signature, 'font-style:italic'),
  ];
  const footer = [
    footnote && paragraph(footnote, SMALL_PRINT),
    unsubscribeUrl && `<a href="${escapeHtml(unsubscribeUrl)}" style="${SMALL_PRINT}">${UNSUBSCRIBE}</a>`,
  ];
  return frame({ title: subject, banner, content: lines(content, '\n'), footer: lines(footer, '\n') });
}
