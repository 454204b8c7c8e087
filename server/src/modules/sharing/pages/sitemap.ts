import type { Context } from '../../../kernel/context.js';
import { escapeHtml } from '../../../kernel/html.js';
import { listedEvents } from '../../events/index.js';

const PAGES = ['/', '/events', '/faq'];
/** The format's limit. */
const MOST_ADDRESSES = 50_000;

/** `ctx` is a visitor's. */
export async function writeSitemap(ctx: Context): Promise<string> {
  const events = await listedEvents(ctx)
    .select('event.id', 'id')
    .orderBy('event.createdAt', 'DESC')
    .limit(MOST_ADDRESSES - PAGES.length)
    .getRawMany<{ id: string }>();
  const entries = [...PAGES, ...events.map(({ id }) => `/events/${id}`)].map(
    (path) => `<url><loc>${escapeHtml(ctx.config.publicUrl + path)}</loc></url>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries.join('\n')}
</urlset>
`;
}
