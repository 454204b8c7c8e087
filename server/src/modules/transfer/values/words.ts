import { fold } from '../../../kernel/french.js';

export type StatusWord = 'confirmed' | 'pending' | 'unpaid' | 'waiting' | 'cancelled' | 'refunded';

/** Whole phrases only: « non remboursé » and « remboursé en partie » are not « remboursé ». */
const STATUSES: [StatusWord, RegExp][] = [
  ['confirmed', /^((valide|confirme|paye|regle|accepte|inscrit)e?|ok|oui|confirmed|validated|valid|paid)$/],
  [
    'unpaid',
    /^(impayee?|(non|pas) (paye|regle)e?|a (payer|regler)|en attente (de|du) (paiement|reglement)|unpaid)$/,
  ],
  [
    'pending',
    /^(en attente( de (validation|confirmation))?|en cours|a (confirmer|valider)|non (confirme|valide)e?|pending)$/,
  ],
  ['waiting', /^((en |sur )?liste (d )?attente|wait(ing)? ?list(ed)?)$/],
  ['cancelled', /^((annule|desiste|refuse)e?|annulation|desistement|cancell?ed)$/],
  ['refunded', /^((annulee? (et )?)?remboursee?|refunded)$/],
];

export function readStatusWord(text: string): StatusWord | undefined {
  const words = fold(text).replace(/ e$/, '');
  return STATUSES.find(([, pattern]) => pattern.test(words))?.[0];
}

export function readYesNo(text: string): boolean | undefined {
  if (/^(oui|o|yes|y|vrai|true|x|ok|1|[✓✔✅])$/iu.test(text)) return true;
  return /^(non|n|no|faux|false|0)$/i.test(text) ? false : undefined;
}
