import { counted, formatInstant, listOf, quoted } from '../../kernel/french.js';
import { formatAmount, formatPrice } from '../../kernel/money.js';
import type { Letter } from '../accounts/index.js';
import type { GameEvent } from '../events/index.js';
import type { Registration } from './registration.entity.js';
import type { Tier } from './tiers/tier.entity.js';

export function about(event: GameEvent, subject: string, paragraphs: string[]): Letter {
  return {
    event,
    subject: `${subject} – ${event.title}`,
    paragraphs,
    action: { label: 'Voir l’événement', path: `/events/${event.id}` },
  };
}

function dateOf({ eventDate, timeZone }: GameEvent): string {
  return eventDate ? formatInstant(eventDate, timeZone) : 'à définir';
}

function practicalDetails(event: GameEvent, { priceCents, membershipCents, isMember }: Registration): string {
  return [
    `Date\u00a0: ${dateOf(event)}`,
    `Lieu\u00a0: ${event.location ?? 'à définir'}`,
    `Prix\u00a0: ${formatPrice(priceCents)}`,
    ...(membershipCents > 0 && !isMember
      ? [`Adhésion, sauf pour les membres\u00a0: ${formatPrice(membershipCents)}`]
      : []),
  ].join('\n');
}

export function confirmedLetter(event: GameEvent, registration: Registration): Letter {
  return about(event, 'Inscription confirmée', [
    `Votre place pour ${quoted(event.title)} est confirmée.`,
    practicalDetails(event, registration),
    `Votre billet, et le questionnaire du jeu s’il en a un, sont dans ${quoted('Mes inscriptions')}.`,
  ]);
}

function waitingLetter(event: GameEvent, { lotteryRank }: Registration): Letter {
  return about(event, 'Liste d’attente', [
    lotteryRank === null
      ? `Vous êtes sur la liste d’attente de ${quoted(event.title)}.`
      : `Le tirage au sort de ${quoted(event.title)} vous place sur la liste d’attente.`,
    'Si une place se libère pour vous, elle vous sera proposée par e-mail.',
  ]);
}

function candidacyLetter(event: GameEvent): Letter {
  const decision =
    event.registrationMode === 'LOTTERY' ? 'le résultat du tirage au sort' : 'la réponse de l’équipe';
  return about(event, 'Candidature reçue', [
    `Votre candidature à ${quoted(event.title)} est enregistrée. Vous recevrez ${decision} par e-mail.`,
  ]);
}

/** Where a registration stands, once made or decided. */
export function outcomeLetter(event: GameEvent, registration: Registration): Letter {
  if (registration.status === 'CONFIRMED') return confirmedLetter(event, registration);
  return registration.status === 'WAITING_LIST' ? waitingLetter(event, registration) : candidacyLetter(event);
}

export function tierChangedLetter(event: GameEvent, { name, priceCents }: Tier): Letter {
  return about(event, 'Changement de tarif', [
    `Votre inscription à ${quoted(event.title)} passe au tarif ${quoted(name)}.`,
    `Prix\u00a0: ${formatPrice(priceCents)}`,
  ]);
}

interface Offer {
  holdUntil: Date;
  /** The first names of their relatives who have no offer. */
  stillWaiting: string[];
  isUnclaimed: boolean;
}

export function offerLetter(event: GameEvent, registration: Registration, offer: Offer): Letter {
  const paragraphs = [
    `Une place s’est libérée pour ${quoted(event.title)}. Elle vous est réservée jusqu’au ${formatInstant(offer.holdUntil, event.timeZone)}.`,
    practicalDetails(event, registration),
  ];
  if (offer.stillWaiting.length > 0) {
    const verb = offer.stillWaiting.length > 1 ? 'attendent' : 'attend';
    paragraphs.push(
      `${listOf(offer.stillWaiting)} ${verb} toujours une place. Si vous préférez attendre ensemble, dites-le sur la page de l’inscription\u00a0: personne ne perdra son rang.`,
    );
  }
  if (offer.isUnclaimed)
    paragraphs.push(
      'Connectez-vous ou créez un compte avec cette adresse pour répondre, ou écrivez à l’équipe.',
    );
  const path = offer.isUnclaimed ? '/user/invitations' : `/registrations/${registration.id}`;
  return {
    ...about(event, 'Une place vous est proposée', paragraphs),
    action: { label: 'Accepter ou refuser la place', path },
  };
}

/** For the owner, when the person has no address. */
export function relayOfferLetter(
  event: GameEvent,
  { id }: Registration,
  name: string,
  deadline: Date,
): Letter {
  return {
    ...about(event, 'Une place à proposer vous-même', [
      `Une place est réservée à ${name}, qui n’a pas d’adresse e-mail. Prévenez cette personne et confirmez sa place avant le ${formatInstant(deadline, event.timeZone)}, sans quoi son inscription sera annulée.`,
    ]),
    action: { label: 'Voir l’inscription', path: `/events/${event.id}/manage/participants/${id}` },
  };
}

export function offerExpiredLetter(event: GameEvent): Letter {
  return about(event, 'Proposition expirée', [
    `Sans réponse de votre part, la place proposée pour ${quoted(event.title)} a été libérée, et vous avez quitté la liste d’attente.`,
  ]);
}

export function cancelledLetter(event: GameEvent, isByTeam: boolean): Letter {
  return about(event, 'Inscription annulée', [
    `Votre inscription à ${quoted(event.title)} a été annulée ${isByTeam ? 'par l’équipe d’organisation' : 'à votre demande'}.`,
  ]);
}

export function adding(letter: Letter, ...paragraphs: string[]): Letter {
  return { ...letter, paragraphs: [...letter.paragraphs, ...paragraphs] };
}

export function withBalance(letter: Letter, dueCents: number): Letter {
  if (dueCents === 0) return letter;
  const amount = formatAmount(Math.abs(dueCents));
  return adding(letter, dueCents > 0 ? `Il reste ${amount} à payer.` : `L’équipe vous doit ${amount}.`);
}

export function lateCancellationLetter(event: GameEvent, percent: number): Letter {
  return adding(
    cancelledLetter(event, false),
    'Cette annulation est tardive.',
    percent > 0
      ? `Votre place est remboursable à ${percent}\u00a0%.`
      : 'Votre place n’est plus remboursable.',
    ...(event.cancellationPolicy ? [event.cancellationPolicy] : []),
  );
}

export function holdExpiredLetter(event: GameEvent): Letter {
  return about(event, 'Place libérée', [
    `Votre paiement pour ${quoted(event.title)} n’est pas arrivé à temps\u00a0: la place qui vous était réservée a été libérée.`,
    'Vous pouvez vous inscrire de nouveau.',
  ]);
}

export function eventCancelledLetter(event: GameEvent): Letter {
  const message = event.cancellationMessage ? [event.cancellationMessage] : [];
  return about(event, 'Événement annulé', [
    `L’équipe d’organisation a annulé ${quoted(event.title)}.`,
    ...message,
  ]);
}

/** Null when neither the date, the duration nor the place has changed. */
export function eventMovedLetter(before: GameEvent, after: GameEvent): Letter | null {
  const facts = (event: GameEvent): Record<string, string> => ({
    Date: dateOf(event),
    Durée: counted(event.durationHours, 'heure'),
    Lieu: event.location ?? 'à définir',
  });
  const former = facts(before);
  const lines = Object.entries(facts(after))
    .filter(([label, value]) => value !== former[label])
    .map(([label, value]) => `${label}\u00a0: ${value} (auparavant\u00a0: ${former[label] ?? ''})`);
  if (lines.length === 0) return null;
  return about(after, 'Changement de programme', [
    [`Du nouveau pour ${quoted(after.title)}.`, ...lines].join('\n'),
    'Votre inscription est conservée. Si vous ne pouvez plus venir, annulez-la pour libérer votre place.',
  ]);
}

export function eventReinstatedLetter(event: GameEvent): Letter {
  return about(event, 'Événement rétabli', [
    `${quoted(event.title)} aura finalement lieu. Votre inscription est conservée.`,
  ]);
}
