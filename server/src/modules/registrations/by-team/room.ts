import { counted } from '../../../kernel/french.js';
import { freeSeats, type GameEvent } from '../../events/index.js';
import { freeTierSeats } from '../seats.js';
import type { Tier } from '../tiers/tier.entity.js';

/** Plays seat changes on paper, in order, to learn who fits or by how much the limits must rise. */
export class Room {
  /** How many found no seat within today's limits. */
  overflowCount = 0;
  /** By the id of the event or of a tier. */
  readonly raises = new Map<string, number>();
  private readonly left: Map<string, number>;
  private readonly eventId: string;

  constructor(
    event: GameEvent,
    tiers: Tier[],
    private readonly mayRaise: boolean,
  ) {
    this.eventId = event.id;
    this.left = new Map(tiers.map((tier) => [tier.id, freeTierSeats(tier)])).set(event.id, freeSeats(event));
  }

  get overflowAdvice(): string {
    return `Il manque ${counted(this.overflowCount, 'place')} : relevez la limite, ou passez par la liste d’attente.`;
  }

  hasSeat(tierId: string): boolean {
    return this.leftIn(tierId) > 0 && this.leftIn(this.eventId) > 0;
  }

  take(tierId: string): boolean {
    if (!this.hasSeat(tierId)) {
      this.overflowCount += 1;
      if (!this.mayRaise) return false;
    }
    for (const id of [tierId, this.eventId]) {
      if (this.leftIn(id) > 0) this.left.set(id, this.leftIn(id) - 1);
      else this.raises.set(id, (this.raises.get(id) ?? 0) + 1);
    }
    return true;
  }

  release(tierId: string): void {
    for (const id of [tierId, this.eventId]) this.left.set(id, this.leftIn(id) + 1);
  }

  move(fromTierId: string, toTierId: string): boolean {
    this.release(fromTierId);
    if (this.take(toTierId)) return true;
    this.take(fromTierId);
    return false;
  }

  /** A tier that is yet to be created has no quota. */
  private leftIn(id: string): number {
    return this.left.get(id) ?? Infinity;
  }
}
