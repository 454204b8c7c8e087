import { Brackets } from 'typeorm';
import { isAdmin, teamEventIds, type TeamRule } from './access.js';
import type { Area, Viewer } from './viewer.js';

/** A row policy: one SQL condition, bracketed so that its ORs cannot escape into the rest of the query. */
export function condition(sql: string, parameters: Record<string, unknown> = {}): Brackets {
  return new Brackets((query) => query.where(sql, parameters));
}

export const EVERY_ROW = condition('TRUE');

/** The rows of `alias` that belong to an event where the viewer passes `rule`. */
export function rowsOfTeam(viewer: Viewer | null, alias: string, rule: TeamRule, area?: Area): Brackets {
  if (isAdmin(viewer)) return EVERY_ROW;
  return condition(`${alias}.eventId = ANY(:${alias}TeamEventIds)`, {
    [`${alias}TeamEventIds`]: teamEventIds(viewer, rule, area),
  });
}

/** The rows of `alias` that are about the viewer or one of their wards. */
export function rowsOfSelf(viewer: Viewer | null, alias: string): Brackets {
  return condition(`${alias}.userId = ANY(:${alias}SelfIds)`, {
    [`${alias}SelfIds`]: viewer ? [viewer.id, ...viewer.wardIds] : [],
  });
}

export function anyOf(...conditions: Brackets[]): Brackets {
  return new Brackets((query) => {
    for (const alternative of conditions) query.orWhere(alternative);
  });
}
