import type { FindingKind } from '../../../shared/api/schema.generated';

/** The gravest first. */
export const FINDING_KINDS: Record<FindingKind, { title: string; risk: string }> = {
  BROKEN_MARK: { title: 'Accords mal formés', risk: 'Ils empêchent de publier la fiche.' },
  REPEATED_SECRET: {
    title: 'Secrets répétés',
    risk: 'Une phrase d’un secret se lit aussi dans un texte public ou dans une autre fiche.',
  },
  DELETED_MENTION: {
    title: 'Mentions d’un personnage supprimé',
    risk: 'Ces textes parlent de quelqu’un qui n’est plus dans le jeu.',
  },
  HIDDEN_MENTION: {
    title: 'Mentions d’un personnage caché',
    risk: 'Le public lit «\u00a0quelqu’un\u00a0» à la place de son nom.',
  },
  ONE_SIDED_RELATIONSHIP: {
    title: 'Relations à sens unique',
    risk: 'Un seul des deux les connaît, et elles ne sont pas marquées comme secrètes.',
  },
  EMPTY_INTRIGUE_TEXT: {
    title: 'Textes d’intrigue vides',
    risk: 'Le personnage en fait partie, mais sa fiche n’en dit rien.',
  },
  NO_READER: {
    title: 'Documents que personne ne lit',
    risk: 'Ils n’ont ni destinataire ni lieu de départ, personne ne les détient, et ils ne sont pas en réserve.',
  },
  NO_INTRIGUE: { title: 'Personnages sans intrigue', risk: 'Ils risquent de n’avoir rien à jouer.' },
  NO_RELATIONSHIP: { title: 'Personnages sans relation', risk: 'Ils ne connaissent personne en arrivant.' },
  UNPUBLISHED_CHANGES: {
    title: 'Modifications non publiées',
    risk: 'Leurs interprètes n’ont pas le dernier texte.',
  },
  UNCAST: { title: 'Rôles à attribuer', risk: 'Personne ne les joue encore.' },
};
