import { fold } from '../../../kernel/french.js';
import type { Cell } from '../../../kernel/ports.js';
import { textOf } from '../text.js';
import type { Field } from './mapping.js';

const FIRST = '(prenoms?|first ?name|given name|forename)';
const LAST = '(noms?( famille)?|last ?name|surname|family name)';
const MAIL = '(adresse )?(e ?mail|mail|courriel|mel|adresse electronique)( address)?';
const PAYER = '(payeur|acheteur|commande|payer|buyer|parent|responsable( legal)?)';
const NUMBER = '(n|no|num|numero|id|ref|reference|code)';

/**
 * Best name first. Each must match the whole header, so that « Nom du personnage », « Nom payeur » and
 * « Téléphone d'urgence » are never taken for the participant's.
 */
const NAMES: Record<Field, string[]> = {
  firstName: [FIRST],
  lastName: [LAST],
  fullName: [`${FIRST} ${LAST}|${LAST} ${FIRST}|nom complet|(full )?name`, 'participant|joueur|inscrit'],
  email: [`${MAIL}( contact)?`],
  payerEmail: [`${MAIL} ${PAYER}|${PAYER} ${MAIL}`],
  phone: [
    `(${NUMBER} )?(tel|telephone|portable|mobile|gsm|phone)( portable| mobile| number| contact)?`,
    `(${NUMBER} )?(tel|telephone|portable|phone) (fixe|${PAYER})`,
  ],
  birthDate: ['(date )?naissance|nee?|ddn|birth ?(date|day)|date birth|dob'],
  tier: [
    '(tarif|formule|tier)( choisie?| souhaitee?)?|choix tarif|type (billet|place|inscription)|ticket type',
  ],
  price: ['montant tarif|prix( billet| ttc)?|price', 'montant( total)?|amount'],
  discount: ['montant code promo|reduction|remise|discount'],
  paid: [
    '(montant|somme|total) (payee?|reglee?|versee?|recue?)|amount paid',
    'payee?|regle|verse|paid|paiement|reglement',
  ],
  status: ['(statut|etat|status)( inscription| billet)?', '(statut|etat) (commande|paiement)'],
  valid: ['valide|valid'],
  refunded: ['remboursee?|refunded'],
  externalId: [`${NUMBER} (billet|ticket|soumission)|sid|(ticket|submission) (number|id)`, 'billet|ticket'],
};

const PATTERNS = Object.entries(NAMES).flatMap(([field, names]) =>
  names.map((name, rank) => ({ field: field as Field, rank, pattern: new RegExp(`^(?:${name})$`) })),
);
const FILLER = /\b(quel(le)?|est|ton|ta|votre|your|de|du|d|la|le|l|e|s|et|of|en|eur|euros?)\b/g;
const OWNER = /\b(participante?|adherente?|joueur|joueuse|inscrite?|attendee)\b/g;
const LONGEST_HEADER = 300;

/** What a header stands for. The lowest rank wins when several columns claim one field. */
export function recognise(header: Cell): { field: Field; rank: number } | undefined {
  // Forms add hints on a second line, and ticket shops number their questions.
  const [title = ''] = textOf(header)
    .slice(0, LONGEST_HEADER)
    .replace(/#\d+$/, '')
    .split(/\n(?=\()/);
  const readings = [
    title,
    title.replace(/\((facultatif|obligatoire|optionnel|[jmad/ -]+|[dmy/ -]+)\)/gi, ''),
  ];
  for (const reading of readings) {
    const words = fold(reading).replace(FILLER, '');
    const name = fold(words.replace(OWNER, '')) || fold(words);
    const match = PATTERNS.find(({ pattern }) => pattern.test(name));
    if (match) return { field: match.field, rank: match.rank - (name === fold(words) ? 0 : 0.5) };
  }
  return undefined;
}
