import { Any, Column, Entity, PrimaryColumn } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { fold } from '../../../kernel/french.js';
import { type LoadingContext, rowLoader } from '../../../kernel/loaders.js';
import type { GameEvent } from '../../events/index.js';

@Entity('casting_settings')
export class CastingSettings {
  @PrimaryColumn('uuid') eventId!: string;
  @Column('boolean') areWishesOpen!: boolean;
  /** Chosen by the team, since the characters' own themes may give a secret away. */
  @Column('text', { array: true }) themes!: string[];
}

function defaultsOf(eventId: string): CastingSettings {
  return { eventId, areWishesOpen: false, themes: [] };
}

export async function findSettings(ctx: Context, eventId: string): Promise<CastingSettings> {
  return (await ctx.db.findOneBy(CastingSettings, { eventId })) ?? defaultsOf(eventId);
}

const loadStored = rowLoader(
  (ctx, eventIds) => ctx.db.findBy(CastingSettings, { eventId: Any(eventIds) }),
  ({ eventId }) => eventId,
);

export async function loadSettings(ctx: LoadingContext, eventId: string): Promise<CastingSettings> {
  return (await loadStored(ctx, eventId)) ?? defaultsOf(eventId);
}

export function offeredThemes({ contentWarnings }: GameEvent, { themes }: CastingSettings): string[] {
  return [...new Map([...contentWarnings, ...themes].map((theme) => [fold(theme), theme])).values()];
}

/** For a new event, whose wishes are closed. */
export async function insertWishThemes(tx: Transaction, eventId: string, themes: string[]): Promise<void> {
  if (themes.length > 0) await tx.db.insert(CastingSettings, { ...defaultsOf(eventId), themes });
}
