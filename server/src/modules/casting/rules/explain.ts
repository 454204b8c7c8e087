import { counted, formatNumber, ordinal, quoted, typeset } from '../../../kernel/french.js';
import type { Board, Swap } from './board.js';
import { costOfFriends } from './costs.js';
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

function fateOf({ name, ranks }: Player, role: Role | null): string {
  if (!role) return `${name} n’aurait plus de personnage.`;
  const rank = ranks.get(role.id);
  return `${name} aurait ${quoted(role.name)}, ${rank ? `son ${ordinal(rank)} choix` : 'hors de ses vœux'}.`;
}

/** What a swap would take from others, which its cost alone does not say. */
function drawbacksOf(board: Board, player: Player, { role, holder }: Swap): string[] {
  const former = board.roleOf(player);
  const partedBy = (one: Player, given: Role | null): string[] =>
    one.friends
      .filter((friend) => friend !== player && friend !== holder)
      .filter((friend) => {
        const theirs = board.roleOf(friend);
        return costOfFriends(given, theirs) > costOfFriends(board.roleOf(one), theirs);
      })
      .map(({ name }) => `${one.name} ne jouerait plus avec ${name}.`);
  if (holder) return [fateOf(holder, former), ...partedBy(player, role), ...partedBy(holder, former)];
  const vacancy = former?.isRequired
    ? [`${quoted(former.name)}, qui est indispensable, resterait sans joueur.`]
    : [];
  return [...vacancy, ...partedBy(player, role)];
}

function whyNot(board: Board, player: Player, swap: Swap, isRepair: boolean): string[] {
  const { holder, breaches, costChange, moveChange } = swap;
  const act = holder ? 'Un échange' : 'Le lui donner';
  if (breaches[0]) return [`${act} enfreindrait une règle. ${breaches[0].text}`];
  if (isRepair && moveChange > 0) return [`${act} déplacerait ${counted(moveChange, 'joueur')} de plus.`];
  if (costChange === 0) return [`${act} coûterait autant : il a fallu départager.`];
  if (costChange < 0) return [`${act} baisserait le coût de ${formatNumber(-costChange)}.`];
  return [`${act} augmenterait le coût de ${formatNumber(costChange)}.`, ...drawbacksOf(board, player, swap)];
}

/** Of these roles, the one that they come closest to having. */
function nearestMiss(board: Board, player: Player, roles: Role[], isRepair: boolean): string[] {
  const [best] = roles
    .map((role) => board.weigh(player, role))
    .sort((a, b) => a.breaches.length - b.breaches.length || a.costChange - b.costChange);
  return best?.role ? [whoHas(board, best.role), ...whyNot(board, player, best, isRepair)] : [];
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

function whoCouldPlay(board: Board, role: Role): string {
  const able = board.problem.players.filter((player) => isAllowed(player, role));
  if (able.length === 0) return 'Personne ne peut le jouer.';
  const idle = able.filter(
    (player) => !board.roleOf(player) && board.weigh(player, role).breaches.length === 0,
  );
  return idle.length > 0
    ? `${counted(idle.length, 'joueur sans personnage peut', 'joueurs sans personnage peuvent')} le jouer.`
    : `${counted(able.length, 'joueur peut le jouer, mais est pris ailleurs ou doit', 'joueurs peuvent le jouer, mais sont pris ailleurs ou doivent')} éviter l’une de ses relations.`;
}

export function explainVacancy(board: Board, role: Role): string[] {
  const barred = board.problem.players.map((player) => rulesBarring(player, role));
  return [whoCouldPlay(board, role), ...tally(barred, 'joueur écarté', 'joueurs écartés')];
}
