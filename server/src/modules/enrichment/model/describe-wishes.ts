import { counted } from '../../../kernel/french.js';
import type { Level } from '../../events/index.js';
import type { Game } from '../game/game.js';
import type { Options } from '../plan/step.js';
import { clip } from './describe-story.js';

const LEVELS: Record<Level, string> = {
  BEGINNER: 'débutant',
  INTERMEDIATE: 'intermédiaire',
  ADVANCED: 'avancé',
  CONFIRMED: 'confirmé',
  EXPERT: 'expert',
};

const COMPLEXITIES: Record<Options['complexity'], string> = {
  SIMPLE: 'simple (un secret et un but clair par personnage)',
  MEDIUM: 'moyenne (deux secrets par personnage, quelques loyautés partagées)',
  COMPLEX: 'complexe (trois secrets par personnage, des dilemmes et des faux-semblants)',
};

const FOCUSES: Record<Options['focus'], string> = {
  CHARACTERS: 'les personnages (leur vie intérieure et leurs liens)',
  SCENARIO: 'le scénario (les enquêtes, les enjeux et les rebondissements)',
  BALANCED: 'équilibré entre les personnages et le scénario',
};

const STYLES: Record<Options['style'], string> = {
  DRAMATIC: 'dramatique',
  MYSTERIOUS: 'mystérieux',
  EPIC: 'épique',
  INTIMATE: 'intimiste',
};

const DESCRIPTION_LENGTH = 1200;

function listed(entries: Record<string, string | number | null | undefined>): string {
  return Object.entries(entries)
    .flatMap(([label, value]) => (value ? [`${label} : ${value}`] : []))
    .join('\n');
}

export function describeEvent({ facts, EVENT }: Game): string {
  return listed({
    Titre: EVENT.get('title')?.text,
    Thème: facts.theme,
    'Mots-clés': facts.tags.join(', '),
    Lieu: facts.location,
    Joueurs: facts.playerCount,
    Durée: counted(facts.durationHours, 'heure'),
    Niveau: LEVELS[facts.difficulty],
    'Âge minimum': facts.minimumAge,
    'Thèmes sensibles annoncés': clip(facts.contentWarnings.join(', '), 300),
    Description: clip(EVENT.get('description')?.text ?? '', DESCRIPTION_LENGTH),
  });
}

export function describeOptions(options: Options, isPublic: boolean): string {
  return listed({
    Complexité: COMPLEXITIES[options.complexity],
    Focus: FOCUSES[options.focus],
    'Style narratif': STYLES[options.style],
    'Contexte additionnel': options.context,
    'Contexte secret': isPublic ? null : options.secretContext,
  });
}
