import type { Context } from '../../../kernel/context.js';
import { listEvents } from '../../events/index.js';
import { signedFilePath } from '../../files/index.js';
import { readSiteSettings } from '../../settings/index.js';
import { readFaq } from '../../support/index.js';
import { factsOf } from './event-preview.js';
import type { PagePreview, Section } from './page-preview.js';

function page(path: string, title: string, description: string, sections: Section[]): PagePreview {
  return { path, title, description, paragraphs: [description], sections };
}

async function upcomingEvents(ctx: Context, limit: number): Promise<Section[]> {
  const { items } = await listEvents(ctx, {}, { page: 1, limit });
  return items.map((event) => ({
    heading: event.title,
    path: `/events/${event.id}`,
    text: factsOf(event),
    thumbnail: event.coverThumbnailId && signedFilePath(ctx, event.coverThumbnailId),
  }));
}

export async function previewHome(ctx: Context): Promise<PagePreview> {
  const tagline = 'La plateforme dédiée aux événements de jeu de rôle grandeur nature';
  const { name } = await readSiteSettings(ctx, ['name']);
  return page('/', name, tagline, await upcomingEvents(ctx, 6));
}

export async function previewEventList(ctx: Context): Promise<PagePreview> {
  const description =
    'Les prochains jeux de rôle grandeur nature, avec leurs dates, leurs lieux et leurs prix.';
  return page('/events', 'Tous nos Événements', description, await upcomingEvents(ctx, 20));
}

export async function previewFaq(ctx: Context): Promise<PagePreview> {
  const sections = (await readFaq(ctx)).map(({ question, answer }) => ({ heading: question, text: answer }));
  return page('/faq', 'Questions Fréquentes', 'L’essentiel pour jouer ou organiser un GN.', sections);
}
