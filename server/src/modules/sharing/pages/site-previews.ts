import type { Context } from '../../../kernel/context.js';
import { listEvents } from '../../events/index.js';
import { FAQ } from '../../support/index.js';
import { factsOf } from './event-preview.js';
import type { PagePreview } from './page-preview.js';

type Sections = NonNullable<PagePreview['sections']>;

function page(path: string, title: string, description: string, sections: Sections): PagePreview {
  return { path, title, description, paragraphs: [description], sections };
}

async function upcomingEvents(ctx: Context, limit: number): Promise<Sections> {
  const { items } = await listEvents(ctx, {}, { page: 1, limit });
  return items.map((event) => ({ heading: event.title, path: `/events/${event.id}`, text: factsOf(event) }));
}

export async function previewHome(ctx: Context): Promise<PagePreview> {
  const tagline = 'La plateforme dédiée aux événements de jeu de rôle grandeur nature.';
  return page('/', 'Coulisses', tagline, await upcomingEvents(ctx, 6));
}

export async function previewEventList(ctx: Context): Promise<PagePreview> {
  const description =
    'Les prochains jeux de rôle grandeur nature, avec leurs dates, leurs lieux et leurs prix.';
  return page('/events', 'Tous nos Événements', description, await upcomingEvents(ctx, 20));
}

export function previewFaq(): PagePreview {
  const sections = FAQ.map(({ question, answer }) => ({ heading: question, text: answer }));
  return page(
    '/faq',
    'Questions Fréquentes',
    'L’essentiel pour jouer ou organiser avec Coulisses.',
    sections,
  );
}
