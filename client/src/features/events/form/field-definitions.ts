import * as z from 'zod/mini';
import type { Level, Visibility } from '../../../shared/api/schema.generated';
import { toWallTime } from '../../../shared/format/dates';
import { formatPrice, parseAmount, toAmountText } from '../../../shared/format/money';
import { count } from '../../../shared/format/text';
import { DEFAULT_TIME_ZONE, listTimeZones, nameTimeZone } from '../../../shared/format/time-zones';
import { amountInCents, optionalText, requiredText } from '../../../shared/forms/schema';
import { LEVEL_OPTIONS, LEVELS } from '../../../shared/people/levels';
import { VISIBILITIES } from '../../../shared/visibilities';
import { NUMBER, PARAGRAPH, tagList, WALL_TIME, type FieldDefinition } from './field-kinds';

/** Each field of an event, under the name that the API gives it. */
export const EVENT_FIELDS = {
  title: { label: 'Titre', schema: requiredText, control: { required: true }, read: (event) => event.title },
  theme: {
    label: 'Thème',
    hint: 'En quelques mots\u00a0: années folles, médiéval fantastique…',
    schema: optionalText,
    read: (event) => event.theme,
  },
  description: {
    label: 'Description',
    hint: 'L’univers, le ton, ce qui attend les joueurs, sans aucun secret. Mise en forme\u00a0: **gras**, *italique*, ## titre, - liste.',
    schema: optionalText,
    control: { rows: 5 },
    read: (event) => event.description,
  },
  eventDate: {
    ...WALL_TIME,
    label: 'Date et heure',
    hint: 'Laissez vide si la date reste à définir.',
    read: ({ eventDate, timeZone }) => eventDate && toWallTime(eventDate, timeZone),
  },
  durationHours: {
    ...NUMBER,
    label: 'Durée en heures',
    initial: '4',
    read: (event) => event.durationHours,
    show: (text) => count(Number(text), 'heure'),
  },
  location: { label: 'Lieu', schema: optionalText, isShort: true, read: (event) => event.location },
  timeZone: {
    label: 'Fuseau horaire',
    hint: 'Celui du lieu de jeu.',
    options: (text) => listTimeZones(text).map((value) => ({ value, label: nameTimeZone(value) })),
    schema: z.string(),
    isShort: true,
    initial: DEFAULT_TIME_ZONE,
    read: (event) => event.timeZone,
    show: nameTimeZone,
  },
  maxParticipants: {
    ...NUMBER,
    label: 'Nombre de places',
    hint: '0 pour ne fixer aucune limite.',
    initial: '0',
    read: (event) => event.maxParticipants,
    show: (text) => (Number(text) === 0 ? 'Sans limite' : count(Number(text), 'place')),
  },
  minParticipants: {
    ...NUMBER,
    label: 'Minimum de participants',
    hint: 'Ce qu’il faut pour que le jeu ait lieu.',
    initial: '1',
    read: (event) => event.minParticipants,
    show: (text) => count(Number(text), 'participant'),
  },
  priceCents: {
    label: 'Prix en euros',
    hint: '0 pour un événement gratuit.',
    schema: amountInCents,
    control: { inputMode: 'decimal', required: true },
    isShort: true,
    initial: '0',
    read: (event) => toAmountText(event.priceCents),
    show: (text) => formatPrice(parseAmount(text) ?? 0),
  },
  registrationDeadline: {
    ...WALL_TIME,
    label: 'Clôture des inscriptions',
    hint: 'Laissez vide pour les accepter jusqu’au début.',
    read: ({ registrationDeadline: deadline, timeZone }) => deadline && toWallTime(deadline, timeZone),
  },
  freeCancellationHours: {
    ...NUMBER,
    label: 'Délai d’annulation gratuite',
    hint: 'En heures avant le début. Ensuite, un désistement est signalé comme tardif.',
    isShort: false,
    initial: '48',
    read: (event) => event.freeCancellationHours,
    show: (text) => `Jusqu’${Number(text) === 0 ? 'au' : `à ${count(Number(text), 'heure')} avant le`} début`,
  },
  cancellationPolicy: {
    ...PARAGRAPH,
    label: 'Conditions d’annulation',
    hint: 'Ce qui est remboursé, ou non, après ce délai.',
    read: (event) => event.cancellationPolicy,
  },
  difficulty: {
    label: 'Difficulté',
    hint: 'L’expérience conseillée aux joueurs.',
    options: () => LEVEL_OPTIONS,
    schema: z.enum(Object.keys(LEVELS) as Level[]),
    isShort: true,
    initial: 'BEGINNER',
    read: (event) => event.difficulty,
    show: (text) => LEVELS[text as Level].label,
  },
  tags: {
    label: 'Mots-clés',
    hint: 'Jusqu’à 10, séparés par des virgules.',
    schema: tagList,
    isShort: true,
    read: (event) => event.tags.join(', '),
  },
  specialRequirements: {
    ...PARAGRAPH,
    label: 'Prérequis',
    hint: 'Âge minimum, costume, matériel à apporter…',
    read: (event) => event.specialRequirements,
  },
  equipmentProvided: { ...PARAGRAPH, label: 'Matériel fourni', read: (event) => event.equipmentProvided },
  visibility: {
    label: 'Visibilité',
    hint: (text) => VISIBILITIES[text as Visibility].meaning,
    options: () => Object.entries(VISIBILITIES).map(([value, { label }]) => ({ value, label })),
    schema: z.enum(Object.keys(VISIBILITIES) as Visibility[]),
    initial: 'PUBLIC',
    read: (event) => event.visibility,
    show: (text) => VISIBILITIES[text as Visibility].label,
  },
} satisfies Record<string, FieldDefinition>;

export type FieldName = keyof typeof EVENT_FIELDS;

export const FIELD_NAMES = Object.keys(EVENT_FIELDS) as FieldName[];
