import { z } from 'zod';
import { LIMITS } from '../../../kernel/limits.js';
import { optionalText, requiredLine, requiredText } from '../../../kernel/validation.js';
import { CharacterKindEnum, GenderEnum, ImportanceEnum, WritingStatusEnum } from './character.entity.js';

function listOf(item: z.ZodString, plural: string): z.ZodArray<z.ZodString> {
  return z
    .array(item, `La liste des ${plural} peut être vide, mais pas absente.`)
    .max(LIMITS.textsPerList, `Un personnage est limité à ${LIMITS.textsPerList} ${plural}.`);
}

export const characterFields = z.object({
  name: requiredLine('Le nom du personnage'),
  description: optionalText('La description'),
  background: optionalText('L’histoire personnelle'),
  motivations: listOf(requiredText('Le texte de la motivation'), 'motivations'),
  secrets: listOf(requiredText('Le texte du secret'), 'secrets'),
  costume: optionalText('Le costume'),
  contentTags: listOf(requiredLine('Le nom du thème'), 'thèmes').overwrite((tags) => [...new Set(tags)]),
  masterNotes: optionalText('La note du MJ'),
  importance: z.enum(ImportanceEnum, 'Indiquez si le personnage est principal ou secondaire.'),
  kind: z.enum(CharacterKindEnum, 'Indiquez s’il s’agit d’un PJ ou d’un PNJ.'),
  gender: z.enum(GenderEnum, 'Indiquez le genre du personnage, ou laissez-le ouvert.'),
  writingStatus: z.enum(WritingStatusEnum, 'Indiquez où en est l’écriture.'),
  isPublic: z.boolean('Indiquez si le personnage est public.'),
  isInWhoIsWho: z.boolean('Indiquez si le personnage figure dans le « Qui est qui ».'),
  isRequired: z.boolean('Indiquez si le personnage est indispensable.'),
  isForAdults: z.boolean('Indiquez si le personnage est réservé aux adultes.'),
  writerId: z.string().nullish(),
  portraitId: z.string().nullish(),
});

export const CHARACTER_DEFAULTS: Omit<z.input<typeof characterFields>, 'name'> = {
  motivations: [],
  secrets: [],
  contentTags: [],
  importance: 'MAIN',
  kind: 'PLAYER',
  gender: 'OPEN',
  writingStatus: 'TO_WRITE',
  isPublic: false,
  isInWhoIsWho: true,
  isRequired: false,
  isForAdults: false,
};
