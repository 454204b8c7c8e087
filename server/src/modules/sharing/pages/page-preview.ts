import { escapeHtml } from '../../../kernel/html.js';

export interface Section {
  heading: string;
  path?: string;
  text: string;
  /** Null keeps the room of a picture. */
  thumbnail?: string | null;
}

/** What a reader gets of a page before any JavaScript. All of it is plain text: rendering escapes it. */
export interface PagePreview {
  path: string;
  title: string;
  description: string;
  paragraphs: string[];
  sections?: Section[];
  poster?: { cover: string | null; thumbnail: string | null; summary: string; organizer: string };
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
