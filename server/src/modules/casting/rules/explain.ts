import { counted, formatNumber, ordinal, quoted, typeset } from '../../../kernel/french.js';
import type { Board, Swap } from './board.js';
import { breachesOf, HARD_RULES, type Rule, RULES, rulesBarring } from './hard-rules.js';
import type { Player, Role } from './problem.js';

/** `barred` holds, for each one that was considered, the rules that rule it out. */
function tally(barred: Rule[][], singular: string, plural: string): string[] {
  return RULES.flatMap((rule) => {
    const count = barred.filter((rules) => rules.includes(rule)).length;
    return count > 0 ? `${counted(count, singular, plural)} par ${HARD_RULES[rule].label}.` : [];
  });
}

function tallyRoles(player: Player, roles: Role[]): string[] {
  const barred = roles.map((role) => rulesBarring(player, role));
  return tally(barred, 'personnage écarté', 'personnages écartés');
}

function isAllowed(player: Player, role: Role): boolean {
  return rulesBarring(player, role).length === 0;
}

function whoHas(board: Board, role: Role): string {
  const holder = board.holderOf(role);
  if (!holder) return `${quoted(role.name)} est libre.`;
  const rank = board.rankOf(holder);
  const wish = rank ? `, dont c’est le ${ordinal(rank)} choix` : '';
  return `${quoted(role.name)} revient à ${holder.name}${wish}.`;
}

function whyNot({ holder, breaches, costChange, moveChange }: Swap, isRepair: boolean): string {
  const act = holder ? 'Un échange' : 'Le lui donner';
  if (breaches[0]) return `${act} enfreindrait une règle. ${breaches[0].text}`;
  if (isRepair && moveChange > 0) return `${act} déplacerait ${counted(moveChange, 'joueur')} de plus.`;
  if (costChange === 0) return `${act} coûterait autant : il a fallu départager.`;
  return `${act} ${costChange > 0 ? 'augmenterait' : 'baisserait'} le coût de ${formatNumber(Math.abs(costChange))}.`;
}

/** Of these roles, the one that they come closest to having. */
function nearestMiss(board: Board, player: Player, roles: Role[], isRepair: boolean): string[] {
  const [best] = roles
    .map((role) => board.weigh(player, role))
    .sort((a, b) => a.breaches.length - b.breaches.length || a.costChange - b.costChange);
  return best?.role ? [whoHas(board, best.role), whyNot(best, isRepair)] : [];
}

function whyNotFirstChoice(board: Board, player: Player, isRepair: boolean): string[] {
  const [choice] = player.choices;
  if (!choice || board.rankOf(player) === 1) return [];
  const roles = board.problem.roles.filter(({ id }) => choice.roleIds.includes(id));
  const allowed = roles.filter((role) => isAllowed(player, role));
  if (allowed.length > 0) return nearestMiss(board, player, allowed, isRepair);
  if (roles.length > 1)
    return [
      `Aucun personnage de la faction ${quoted(choice.name)} ne lui est permis.`,
      ...tallyRoles(player, roles),
    ];
  return roles[0]
    ? breachesOf(player, roles[0]).map(({ text }) => text)
    : [`${quoted(choice.name)} n’offre aucun rôle à distribuer.`];
}

function whyLeftOut(board: Board, player: Player, isRepair: boolean): string[] {
  const { roles } = board.problem;
  const allowed = roles.filter((role) => isAllowed(player, role));
  const free = allowed.filter((role) => !board.holderOf(role));
  const allTaken =
    allowed.length === 1
      ? 'Le seul personnage qui lui est permis est pris.'
      : `Les ${formatNumber(allowed.length)} personnages qui lui sont permis sont pris.`;
  const cause = allowed.length === 0 ? 'Aucun personnage ne lui est permis.' : allTaken;
  return [
    ...(free.length > 0 ? nearestMiss(board, player, free, isRepair) : [cause]),
    ...tallyRoles(player, roles),
  ];
}

/** Why they have no role, then why not their first choice. */
export function explainPlace(board: Board, player: Player, isRepair: boolean): string[] {
  const leftOut = board.roleOf(player) ? [] : whyLeftOut(board, player, isRepair);
  return [...new Set([...leftOut, ...whyNotFirstChoice(board, player, isRepair)])].map(typeset);
}

export function explainVacancy(board: Board, role: Role): string[] {
  const barred = board.problem.players.map((player) => rulesBarring(player, role));
  const able = barred.filter((rules) => rules.length === 0).length;
  return [
    able === 0
      ? 'Personne ne peut le jouer.'
      : `${counted(able, 'joueur peut le jouer, mais est pris ailleurs ou doit', 'joueurs peuvent le jouer, mais sont pris ailleurs ou doivent')} éviter l’une de ses relations.`,
    ...tally(barred, 'joueur écarté', 'joueurs écartés'),
  ];
}
