// Texts that presume nothing of the story, and so can be added to what the team wrote.
import type { PhaseType, StoryEntryKind } from '../../../story/index.js';

/** A part in any intrigue, by way of A, who is in it already. */
export const LATECOMERS = [
  'Vous avez surpris <A> en pleine conversation, et son silence soudain vous en a dit long : une affaire se trame. Offrez-lui votre aide, à condition de tout savoir. En cas de refus, cherchez qui d’autre y est mêlé, et faites-lui la même offre.',
  'Vous devez un grand service à <A>, qui a visiblement des ennuis. Allez lui dire que vous paierez votre dette aujourd’hui : porter un message, suivre quelqu’un, mentir une fois. Mais pas deux.',
  'Un billet sans signature vous promet une belle récompense si vous découvrez ce que cherche <A>. Gagnez sa confiance. Vous verrez ensuite s’il vaut mieux répondre au billet, ou le lui montrer.',
  'On vous a pris{e} pour quelqu’un d’autre, et glissé à l’oreille : « Dites à <A> que tout se saura avant la fin. » Transmettez le message, observez sa réaction, et ne partez pas sans une explication.',
  'La dernière fois que vous avez vu <A> avec cet air-là, cela a mal fini, et vous n’aviez rien fait. Cette fois, mêlez-vous-en : apprenez qui lui tient tête, et proposez-vous comme arbitre.',
  'Vous avez besoin d’un appui, et vous avez choisi <A>. Le plus court chemin est de vous rendre indispensable : trouvez ce qui lui manque dans l’affaire qui l’occupe, obtenez-le avant {lui@A}, puis fixez votre prix.',
  'Quelqu’un répand le bruit que vous trempez dans la même affaire qu’une personne que vous connaissez mal, <A>. Vous n’y êtes pour rien. Puisqu’on vous y mêle, exigez de savoir de quoi il retourne, et tirez-en quelque chose.',
  'Vous tenez <A> pour quelqu’un d’honnête, et vous l’avez dit partout. Or son comportement devient étrange, et votre parole est engagée. Vérifiez auprès de ses proches ce qu’{il@A} prépare, puis soutenez ou désavouez en public.',
];

export const COMPLICATIONS = [
  'Un figurant rapporte l’affaire, déformée, à quelqu’un qui n’aurait pas dû l’apprendre.',
  'Un camp a vent de l’histoire, et offre son aide contre un service.',
  'Un billet anonyme presse l’un des protagonistes : il lui reste dix minutes.',
  'Une pièce importante change de mains : confiez-la à un personnage qui manque de jeu.',
  'Une conversation privée a été entendue, et le témoin vient demander sa part.',
];

export const PLAIN_STEPS = [
  'Chacun découvre qui d’autre est mêlé à l’affaire, et ce qu’il en attend.',
  'Les protagonistes se retrouvent face à face, et doivent trancher devant témoins.',
];

export const PLAIN_TITLES = [
  'Ce qui reste à régler',
  'Parole contre parole',
  'Le revers de la médaille',
  'À mots couverts',
  'Le prix à payer',
  'Un compte en souffrance',
];

export const INTRIGUE_NOTES = [
  '**Pour la lancer.** Si rien n’a bougé au premier tiers du jeu, faites porter à deux de ses personnages le même rendez-vous, sans signature.',
  '**Pour la mener.** Suivez le personnage qui a le plus à perdre : tant qu’il n’a parlé à personne, l’intrigue n’a pas commencé.',
  '**Pour l’ouvrir.** Si elle se règle trop vite, mettez un camp au courant : il y verra un moyen de pression.',
];

export const ENDINGS = [
  'Si personne ne tranche, l’affaire éclate en public à la fin du jeu, et chacun a une minute pour donner sa version.',
  'Un arrangement reste possible, pourvu que chacun y perde quelque chose et qu’un témoin s’en porte garant.',
  'Un aveu spontané change tout : qui parle le premier obtient l’indulgence, et les autres paient pour lui.',
];

export const PART_CUES = [
  'Commencez par prendre <A> à part : demandez-lui ce qu’{il@A} sait, avant de dire ce que vous savez.',
  'Gardez un œil sur <A>, et notez à qui {il@A} parle : vous aurez besoin d’un allié ou d’un moyen de pression.',
  'Si vous êtes dans l’impasse, proposez un marché à <A> : une vérité contre une vérité.',
];

export const LONE_CUES = [
  'Cette affaire repose sur vous seul{e}. Choisissez tôt une personne de confiance, et dites-lui-en la moitié.',
  'Vous ne réglerez pas cette affaire sans aide : cherchez qui aurait intérêt à vous voir réussir.',
];

export const TIE_CUES = [
  'Trouvez un moment seul à seul avec <A> : il y a une question que vous ne lui avez jamais posée.',
  'Si on attaque <A> en public, votre réaction vous surprendra vous-même.',
  'Avant la fin, vous voulez savoir ce que vous représentez vraiment pour <A>.',
];

export const TIE_NOTES = [
  'Ce lien prendra corps si <A> doit choisir en public entre son intérêt et <B>.',
  'Pour réveiller ce lien, rapportez à <B> une phrase prononcée par <A>, sortie de son contexte.',
  'Confiez une même tâche à <A> et à <B> : le tête-à-tête fera le reste.',
];

export const FACTION_NOTES = [
  'Ses membres se reconnaissent de loin, et se soutiennent en public quoi qu’ils en pensent.',
  'On y juge les gens sur leurs actes, et on y oublie rarement une offense.',
  'Son appui est recherché ; il n’est jamais gratuit.',
];

export const ENTRY_QUALIFIERS: Record<StoryEntryKind, string[]> = {
  KEY_EVENT: ['scène clé', 'temps fort'],
  TWIST: ['en réserve', 'coup de théâtre'],
  PLACE: ['en jeu', 'à décorer'],
  EQUIPMENT: ['à préparer', 'à réunir'],
  REQUIREMENT: ['à prévoir', 'à vérifier'],
};

export const ENTRY_NOTES: Record<StoryEntryKind, string[]> = {
  KEY_EVENT: [
    'Annoncez la scène cinq minutes avant par un signal sonore, et laissez un temps libre juste après.',
    'Confiez la première réplique à un joueur prévenu, plutôt qu’à l’équipe.',
    'Terminez sur une question que les joueurs doivent trancher tout de suite.',
  ],
  TWIST: [
    'Semez un signe avant-coureur un peu plus tôt.',
    'Apprenez-le d’abord à un personnage qui manque de jeu, et laissez-le répandre la nouvelle.',
    'Renoncez-y si les joueurs ont déjà trouvé mieux.',
  ],
  PLACE: [
    'Donnez-lui une lumière et un son qu’on ne trouve nulle part ailleurs.',
    'Laissez-y un objet à manipuler et de quoi s’asseoir à trois.',
    'Ménagez-y un recoin d’où l’on entend sans être vu.',
  ],
  EQUIPMENT: [
    'Désignez qui l’apporte, et qui le récupère après le jeu.',
    'Prévoyez un double de ce qui peut se perdre ou se casser.',
  ],
  REQUIREMENT: [
    'Désignez une personne responsable, et faites le point une semaine avant.',
    'Prévoyez une solution de repli, connue de toute l’équipe.',
  ],
};

export const PLACE_NOTES = [
  'On y vient pour parler sans témoin : envoyez-y un figurant de temps en temps.',
  'Qui tient ce lieu voit passer tout le monde : laissez un camp se l’approprier.',
  'C’est un bon endroit pour faire trouver un indice qui manque.',
];

export const PHASE_TITLES: Record<PhaseType, string[]> = {
  PREPARATION: ['Avant le lever de rideau', 'Mise en place', 'Derniers préparatifs'],
  BRIEFING: ['Les règles du jeu', 'Le mot de l’équipe', 'Avant d’entrer en jeu'],
  GAMEPLAY: ['Les langues se délient', 'La tension monte', 'Alliances et soupçons', 'Les masques glissent'],
  BREAK: ['Entracte', 'Le temps de souffler', 'Trêve'],
  CLIMAX: ['L’heure des comptes', 'Cartes sur table', 'Le dernier mot'],
  DEBRIEF: ['Bas les masques', 'Retour au réel', 'Le mot de la fin'],
};

export const PHASE_NOTES = [
  'Une personne de l’équipe tient l’heure, et prévient les autres dix minutes avant la fin.',
  'Profitez-en pour repérer qui reste à l’écart, et allez lui parler.',
  'Si vous avez pris du retard, c’est ici qu’il se rattrape le mieux.',
];
