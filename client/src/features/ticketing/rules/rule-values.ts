import * as z from 'zod/mini';
import type { RegistrationMode } from '../../../shared/api/schema.generated';
import type { Summary } from '../../../shared/forms/use-versioned-form';
import { optionalInstant, showWallTime, toFieldText } from '../../../shared/forms/wall-time';
import type { RegistrationRulesFragment } from './rules.generated';

export const MODES: Record<RegistrationMode, { label: string; hint: string }> = {
  FIRST_COME: { label: 'Ordre d’arrivée', hint: 'Les premiers inscrits ont leur place aussitôt.' },
  SELECTION: { label: 'Sélection', hint: 'Chacun se porte candidat, et vous choisissez.' },
  LOTTERY: { label: 'Tirage au sort', hint: 'Chacun se porte candidat, et le hasard départage.' },
};

type RuleInput = Omit<RegistrationRulesFragment, '__typename' | 'id' | 'version' | 'timeZone'>;

export type RuleValues = { [Name in keyof RuleInput]: NonNullable<RuleInput[Name]> };

export function ruleSchema(timeZone: string): z.ZodMiniType<RuleInput, RuleValues> {
  return z.object({
    registrationOpensAt: optionalInstant(timeZone),
    registrationDeadline: optionalInstant(timeZone),
    registrationMode: z.enum(Object.keys(MODES) as RegistrationMode[]),
    hasWaitingList: z.boolean(),
    offersPaused: z.boolean(),
  });
}

export function toRuleValues(event: RegistrationRulesFragment): RuleValues {
  const { timeZone, registrationMode, hasWaitingList, offersPaused } = event;
  return {
    registrationOpensAt: toFieldText(event.registrationOpensAt, timeZone),
    registrationDeadline: toFieldText(event.registrationDeadline, timeZone),
    registrationMode,
    hasWaitingList,
    offersPaused,
  };
}

export function summarizeRules(values: RuleValues): Summary<RuleValues> {
  return {
    registrationOpensAt: {
      label: 'Ouverture',
      text: showWallTime(values.registrationOpensAt) || 'Immédiate',
    },
    registrationDeadline: {
      label: 'Clôture',
      text: showWallTime(values.registrationDeadline) || 'Au début de l’événement',
    },
    registrationMode: { label: 'Attribution des places', text: MODES[values.registrationMode].label },
    hasWaitingList: { label: 'Liste d’attente', text: values.hasWaitingList ? 'Activée' : 'Désactivée' },
    offersPaused: {
      label: 'Places libérées',
      text: values.offersPaused ? 'À proposer à la main (pause)' : 'Proposées automatiquement',
    },
  };
}
