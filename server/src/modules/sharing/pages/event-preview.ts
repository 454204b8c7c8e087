import { TZDate } from '@date-fns/tz';
import { formatISO } from 'date-fns/formatISO';
import type { Context } from '../../../kernel/context.js';
import { formatInstant } from '../../../kernel/french.js';
import { formatPrice } from '../../../kernel/money.js';
import { displayNameOf, User } from '../../accounts/index.js';
import { COVER, findVisibleEvent, type GameEvent } from '../../events/index.js';
import { signedFilePath, StoredFile } from '../../files/index.js';
import { eventGate, findSeating } from '../../registrations/index.js';
import { paragraphsOf, shorten } from '../plain-text.js';
import { DEFAULT_IMAGE, type PagePreview } from './page-preview.js';

const DISCOVERY = 'Découvrez cet événement de jeu de rôle grandeur nature.';
const SNIPPET_LENGTH = 200;
const OFFER_STATES: Record<string, string | undefined> = {
  SEAT: 'InStock',
  CANDIDACY: 'LimitedAvailability',
  WAITING_LIST: 'SoldOut',
  FULL: 'SoldOut',
};

/** `Samedi 1er mai 2027 à 14 h 00 · Brest · 18 €` */
export function factsOf({
  status,
  eventDate,
  timeZone,
  location,
  priceCents,
  highestPriceCents,
}: GameEvent): string {
  const prices = [...new Set([priceCents, highestPriceCents ?? priceCents])].map(formatPrice).join(' – ');
  const date = eventDate
    ? formatInstant(eventDate, timeZone).replace(/^./, (letter) => letter.toUpperCase())
    : 'Date à définir';
  return [status === 'CANCELLED' && 'Annulé', date, location, prices].filter(Boolean).join(' · ');
}

/** The first paragraph that is not a heading, as on the application's poster. */
function summaryOf(description: string | null): string {
  const [first = ''] = paragraphsOf(description?.replace(/^#{1,6} .*$/gm, '') ?? null);
  return shorten(first, SNIPPET_LENGTH);
}

async function structuredDataOf(ctx: Context, event: GameEvent, preview: PagePreview): Promise<object> {
  const { publicUrl } = ctx.config;
  const local = (instant: Date | null): string | undefined =>
    instant ? formatISO(new TZDate(instant, event.timeZone)) : undefined;
  const offered = OFFER_STATES[eventGate(await findSeating(ctx, event), ctx.now).availability];
  const place = event.location ?? undefined;
  return {
    '@context': 'https://schema.org',
    '@type': 'Event',
    name: event.title,
    description: preview.description,
    url: publicUrl + preview.path,
    image: publicUrl + (preview.image ?? DEFAULT_IMAGE).path,
    startDate: local(event.eventDate),
    endDate: local(event.endsAt),
    eventStatus: `https://schema.org/${event.status === 'CANCELLED' ? 'EventCancelled' : 'EventScheduled'}`,
    eventAttendanceMode: 'https://schema.org/OfflineEventAttendanceMode',
    location: place && { '@type': 'Place', name: place, address: place },
    organizer: { '@type': 'Person', name: preview.poster?.organizer },
    offers: offered && {
      '@type': 'Offer',
      url: publicUrl + preview.path,
      price: (event.priceCents / 100).toFixed(2),
      priceCurrency: 'EUR',
      availability: `https://schema.org/${offered}`,
    },
  };
}

/** `ctx` is a visitor's, so only a public event has one. */
export async function previewEvent(ctx: Context, id: string): Promise<PagePreview | null> {
  const event = await findVisibleEvent(ctx, id);
  if (!event) return null;
  const path = `/events/${id}`;
  const paragraphs = paragraphsOf(event.description);
  const { width, height } = COVER;
  const owner = await ctx.db.findOneByOrFail(User, { id: event.ownerId });
  const preview: PagePreview = {
    path,
    title: event.title,
    description: shorten(paragraphs.join(' ').replace(/\s+/g, ' '), SNIPPET_LENGTH) || DISCOVERY,
    paragraphs: [factsOf(event), ...paragraphs],
    // The addresses that the API gives too, so the application finds the pictures in the browser's cache.
    poster: {
      cover: event.coverId && signedFilePath(ctx, event.coverId),
      thumbnail: event.coverThumbnailId && signedFilePath(ctx, event.coverThumbnailId),
      summary: summaryOf(event.description),
      organizer: displayNameOf(owner),
    },
    // The id makes crawlers fetch a new picture.
    image: event.coverId ? { path: `${path}/cover.jpg?v=${event.coverId}`, width, height } : undefined,
  };
  return { ...preview, structuredData: await structuredDataOf(ctx, event, preview) };
}

/** At an address that does not expire, unlike `coverUrl`, since link previews keep it. */
export async function readPublicCover(ctx: Context, eventId: string): Promise<StoredFile | null> {
  const id = (await findVisibleEvent(ctx, eventId))?.coverId;
  return id ? ctx.db.findOneBy(StoredFile, { id }) : null;
}
