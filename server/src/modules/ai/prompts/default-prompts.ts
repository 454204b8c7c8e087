import { typeset } from '../../../kernel/french.js';
import type { PromptVariableName } from './variables.js';

export interface DefaultPrompt {
  title: string;
  section: string;
  /** What it writes is read by everyone, so it is given no secret. */
  isPublic: boolean;
  /** The reply's budget for each `unit`. */
  estimatedTokens: number;
  unit: string;
  text: string;
  variables: PromptVariableName[];
}

const OPENING = `Le jeu :
{{evenement}}

Ce qui est déjà écrit :
{{histoire}}

Les souhaits de l’équipe :
{{options}}`;

type Budget = [estimatedTokens: number, unit: string];

function prompt(
  section: string,
  title: string,
  audience: 'public' | 'team',
  [estimatedTokens, unit]: Budget,
  request: string,
): DefaultPrompt {
  const text = typeset(`${OPENING}\n\n${request}`);
  const variables = [...text.matchAll(/\{\{(\w+)\}\}/g)].map(([, name]) => name as PromptVariableName);
  return { section, title, isPublic: audience === 'public', estimatedTokens, unit, text, variables };
}

const REWRITE_REQUEST = `Voici un élément du jeu :
{{element}}

Récris les champs demandés en suivant cette consigne :
{{consigne}}

Garde les faits, les noms et les références que la consigne ne demande pas de changer.`;

export const DEFAULT_PROMPTS = {
  EVENT_TITLE: prompt(
    'Événement',
    'Titre de l’événement',
    'public',
    [500, 'titre'],
    'Propose un titre de deux à sept mots, évocateur et propre à ce jeu, différent du titre actuel. Ni guillemets, ni sous-titre, ni le mot « GN ».',
  ),
  EVENT_DESCRIPTION: prompt(
    'Événement',
    'Description de l’événement',
    'public',
    [1000, 'description'],
    'Écris la présentation que lira un joueur avant de s’inscrire, en deux ou trois courts paragraphes : la situation de départ, ce qu’il va vivre, à qui le jeu s’adresse. Vouvoie-le. N’invente ni prix, ni date, ni adresse.',
  ),
  UNIVERSE: prompt(
    'Univers',
    'Blocs de l’univers',
    'public',
    [500, 'bloc'],
    `Écris ces blocs de l’univers, de 100 à 180 mots chacun :
{{blocs}}

Tous les joueurs les liront avant le jeu : pose une tension que chacun connaît, sans rien résoudre. Préfère un détail concret à une généralité, et ne répète pas un bloc dans un autre.`,
  ),
  FACTIONS: prompt(
    'Personnages',
    'Factions',
    'public',
    [200, 'faction'],
    'Invente des factions présentes pendant le jeu. Nombre : {{nombre}}. Elles se disputent le même enjeu, et aucune n’a tout à fait tort. Pour chacune, dis en deux ou trois phrases ce que tout le monde sait d’elle.',
  ),
  FACTION_GOALS: prompt(
    'Personnages',
    'Objectifs des factions',
    'team',
    [300, 'faction'],
    `Écris, pour chacune de ces factions, le texte que seuls ses membres liront :
{{factions}}

Vouvoie-les. Donne un objectif à atteindre avant la fin du jeu, incompatible avec celui d’une autre faction, un atout, et une chose à cacher.`,
  ),
  CAST: prompt(
    'Personnages',
    'Distribution',
    'public',
    [200, 'personnage'],
    `Invente de nouveaux personnages joueurs. Nombre : {{nombre}}, dont principaux : {{principaux}}.

N’écris que leur face publique : un nom complet accordé à l’univers, deux phrases à la troisième personne sur leur rôle et leur réputation, et un costume facile à réunir. Varie les âges, les genres, les métiers et les tempéraments. Répartis-les entre les factions.`,
  ),
  BACKSTORIES: prompt(
    'Personnages',
    'Histoires et secrets',
    'team',
    [400, 'personnage'],
    `Écris la face cachée de ces personnages :
{{personnages}}

Vouvoie le joueur. Donne à chacun une histoire personnelle de 80 à 120 mots qui explique sa présence, des motivations qu’il peut accomplir pendant le jeu en parlant aux autres, et des secrets qui lui coûteraient cher. Deux personnages n’ont jamais le même secret.`,
  ),
  RELATIONSHIPS: prompt(
    'Personnages',
    'Relations',
    'team',
    [280, 'relation'],
    `Écris de nouvelles relations. Nombre : {{nombre}}. Chacun de ces personnages figure dans au moins une :
{{personnages}}

Lie surtout des factions différentes, et ceux qui ont peu de liens. Chaque côté a son texte, qui vouvoie son joueur : un souvenir commun, vu à sa façon, et ce qu’il attend de l’autre pendant le jeu. Un texte ne révèle jamais un secret de l’autre.`,
  ),
  MAIN_INTRIGUE: prompt(
    'Scénario',
    'Intrigue principale',
    'team',
    [250, 'personnage'],
    `Écris l’intrigue principale, celle qui se dénoue à la fin du jeu. Elle oppose les factions et donne un rôle à chacun de ces personnages :
{{personnages}}

Pour l’équipe, dis ce qui s’est réellement passé, les étapes du jeu et plusieurs dénouements qui dépendent des joueurs. Pour chaque personnage, vouvoie son joueur : ce qu’il sait, ce qu’il veut, à qui parler d’abord. Personne ne sait tout.`,
  ),
  INTRIGUES: prompt(
    'Scénario',
    'Intrigues secondaires',
    'team',
    [450, 'personnage'],
    `Donne du jeu à chacun de ces personnages :
{{personnages}}

Écris de nouvelles intrigues, de deux à cinq personnages chacune. Nombre : {{nombre}}. Fais aussi entrer ces personnages dans les intrigues existantes où ils ont leur place. Une intrigue se joue sur place, par la parole ou par un objet, et ses personnages veulent des choses incompatibles. Pour chacun, vouvoie son joueur : ce qu’il sait, ce qu’il veut, à qui parler d’abord.`,
  ),
  KEY_EVENTS: prompt(
    'Scénario',
    'Événements clés',
    'team',
    [150, 'événement'],
    'Écris les événements clés que les maîtres du jeu déclenchent, dans l’ordre. Nombre : {{nombre}}. Ajoute un ou deux retournements de situation, à garder pour le cas où le jeu s’essouffle. Dis pour chacun ce que voient les joueurs, et ce que cela les oblige à faire.',
  ),
  PLACES: prompt(
    'Organisation',
    'Lieux et matériel',
    'team',
    [250, 'lieu'],
    'Décris des lieux de jeu qu’une association peut aménager à peu de frais. Nombre : {{nombre}}. Dis ce qui s’y joue. Dresse ensuite la liste des accessoires que les intrigues réclament, puis celle des prérequis, sécurité physique et émotionnelle comprise.',
  ),
  TIMELINE: prompt(
    'Organisation',
    'Déroulé',
    'team',
    [120, 'phase'],
    'Écris le déroulé, de l’accueil au débriefing. Il commence à {{debut}} et dure {{duree}} : la somme des phases doit faire ce total. Nombre de phases : {{nombre}} au plus. Prévois les repas et les nuits, place les événements clés, et dis ce que l’équipe fait pendant chaque phase.',
  ),
  MESSAGES: prompt(
    'Communications',
    'Messages aux participants',
    'public',
    [350, 'message'],
    `Écris ces messages de l’équipe, en texte brut, de 60 à 130 mots chacun :
{{messages}}

Vouvoie le lecteur, dans le ton du jeu, et reste clair sur ce qu’il doit faire. N’invente aucun renseignement pratique, et ne laisse aucun blanc à remplir. Ne signe pas, la signature est ajoutée à l’envoi.`,
  ),
  REWRITE_PUBLIC: prompt(
    'Réécriture',
    'Réécriture d’un texte public',
    'public',
    [1000, 'élément'],
    `${REWRITE_REQUEST} Tout le monde lira ces champs : si la consigne touche à un secret, n’en laisse rien paraître.`,
  ),
  REWRITE: prompt('Réécriture', 'Réécriture d’un texte secret', 'team', [1000, 'élément'], REWRITE_REQUEST),
} satisfies Record<string, DefaultPrompt>;

export type PromptKey = keyof typeof DEFAULT_PROMPTS;
