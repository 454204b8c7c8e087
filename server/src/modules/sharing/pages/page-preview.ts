import { escapeHtml } from '../../../kernel/html.js';

/** What a reader with no JavaScript gets of a page. All of it is plain text: rendering escapes it. */
export interface PagePreview {
  path: string;
  title: string;
  description: string;
  paragraphs: string[];
  sections?: { heading: string; path?: string; text: string }[];
  image?: { path: string; width: number; height: number };
  structuredData?: object;
}

export const DEFAULT_IMAGE = { path: '/share.jpg', width: 1200, height: 630 };

export function renderHead(preview: PagePreview, origin: string, siteName: string): string {
  const { path, title, description, image = DEFAULT_IMAGE, structuredData } = preview;
  const openGraph = {
    title,
    description,
    type: 'website',
    site_name: siteName,
    locale: 'fr_FR',
    url: origin + path,
    image: origin + image.path,
    'image:width': String(image.width),
    'image:height': String(image.height),
  };
  // A script's content is not HTML: only this escape keeps it from being closed.
  const json = structuredData && JSON.stringify(structuredData).replaceAll('<', '\\u003c');
  return [
    `<title>${escapeHtml(path === '/' ? title : `${title} · ${siteName}`)}</title>`,
    `<meta name="description" content="${escapeHtml(description)}" />`,
    `<link rel="canonical" href="${escapeHtml(origin + path)}" />`,
    ...Object.entries(openGraph).map(
      ([name, value]) => `<meta property="og:${name}" content="${escapeHtml(value)}" />`,
    ),
    '<meta name="twitter:card" content="summary_large_image" />',
    json ? `<script type="application/ld+json">${json}</script>` : '',
  ].join('\n');
}

function link(text: string, path?: string): string {
  return path ? `<a href="${escapeHtml(path)}">${escapeHtml(text)}</a>` : escapeHtml(text);
}

export function renderBody({ title, paragraphs, sections = [] }: PagePreview): string {
  return [
    `<nav>${link('Accueil', '/')} · ${link('Événements', '/events')} · ${link('FAQ', '/faq')}</nav>`,
    `<h1>${escapeHtml(title)}</h1>`,
    ...paragraphs.map((text) => `<p>${escapeHtml(text)}</p>`),
    ...sections.map(({ heading, path, text }) => `<h2>${link(heading, path)}</h2><p>${escapeHtml(text)}</p>`),
  ].join('\n');
}
