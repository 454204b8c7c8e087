import { Field, ObjectType } from 'type-graphql';
import { counted, formatInstant, formatNumber } from '../../../kernel/french.js';
import { formatPrice } from '../../../kernel/money.js';
import type { EditableField, JournalledChanges } from '../../events/index.js';

@ObjectType()
export class FieldChange {
  @Field(() => String) label!: string;
  @Field(() => String, { nullable: true }) before!: string | null;
  @Field(() => String, { nullable: true }) after!: string | null;
}

type Show = (value: never, timeZone: string) => string;

const asIs = (text: string): string => text;
const instant = (iso: string, timeZone: string): string => formatInstant(new Date(iso), timeZone);
const yesOrNo = (isOn: boolean): string => (isOn ? 'Oui' : 'Non');
const hours = (count: number): string => counted(count, 'heure');
const named =
  (names: Record<string, string>): Show =>
  (code: string) =>
    names[code] ?? code;

const FIELDS: Record<EditableField, [label: string, show: Show]> = {
  status: [
    'Statut',
    named({ PLANNED: 'Planifié', CONFIRMED: 'Confirmé', COMPLETED: 'Terminé', CANCELLED: 'Annulé' }),
  ],
  title: ['Titre', asIs],
  description: ['Description', asIs],
  eventDate: ['Date', instant],
  timeZone: ['Fuseau horaire', asIs],
  durationHours: ['Durée', hours],
  location: ['Lieu', asIs],
  theme: ['Thème', asIs],
  difficulty: [
    'Difficulté',
    named({
      BEGINNER: 'Débutant',
      INTERMEDIATE: 'Intermédiaire',
      ADVANCED: 'Avancé',
      CONFIRMED: 'Confirmé',
      EXPERT: 'Expert',
    }),
  ],
  tags: ['Mots-clés', (tags: string[]) => tags.join(', ') || 'aucun'],
  specialRequirements: ['Prérequis', asIs],
  equipmentProvided: ['Matériel fourni', asIs],
  priceCents: ['Prix', formatPrice],
  minParticipants: ['Minimum de participants', formatNumber],
  maxParticipants: [
    'Nombre de places',
    (count: number) => (count === 0 ? 'Sans limite' : formatNumber(count)),
  ],
  registrationOpensAt: ['Ouverture des inscriptions', instant],
  registrationMode: [
    'Mode d’inscription',
    named({ FIRST_COME: 'Ordre d’arrivée', SELECTION: 'Sélection', LOTTERY: 'Tirage au sort' }),
  ],
  hasWaitingList: ['Liste d’attente', yesOrNo],
  offersPaused: ['Propositions suspendues', yesOrNo],
  minimumAge: ['Âge minimum', (age: number) => counted(age, 'an')],
  contentWarnings: ['Avertissements', (warnings: string[]) => warnings.join(', ') || 'aucun'],
  changesDeadline: ['Fin des modifications', instant],
  sensitiveRetentionDays: ['Effacement des réponses sensibles', (days: number) => counted(days, 'jour')],
  registrationDeadline: ['Clôture des inscriptions', instant],
  freeCancellationHours: ['Délai d’annulation gratuite', hours],
  cancellationPolicy: ['Politique d’annulation', asIs],
  visibility: ['Visibilité', named({ PUBLIC: 'Public', RESTRICTED: 'Restreint', PRIVATE: 'Privé' })],
};

export function describeFields(changed: JournalledChanges, timeZone: string): FieldChange[] {
  return Object.entries(FIELDS).flatMap(([field, [label, show]]) => {
    const values = changed[field as EditableField];
    if (!values) return [];
    const [before = null, after = null] = values.map((value) =>
      value === null ? 'Aucune valeur' : show(value as never, timeZone),
    );
    return [{ label, before, after }];
  });
}
