import type { TemplateType } from '../../../communications/index.js';

export const GREETINGS = ['Bonjour,', 'Bonjour à toutes et à tous,', 'Chères joueuses, chers joueurs,'];

export const MESSAGES: Record<
  TemplateType,
  { subjects: string[]; body: string; sendBeforeDays: number | null }
> = {
  INVITATION: {
    subjects: ['Un rôle vous attend', 'Entrez dans l’histoire', 'Serez-vous des nôtres ?'],
    body: '<pitch>\n\nNous vous invitons à <title>, un jeu de rôle grandeur nature <tone> de <duration>. Vous y aurez un personnage écrit, des alliés, des adversaires et quelques bonnes raisons de mentir.\n\nTout se passe sur la page de l’événement, inscription comprise. Parlez-en autour de vous !',
    sendBeforeDays: 60,
  },
  WELCOME: {
    subjects: ['Bienvenue dans le jeu', 'Votre place est réservée', 'Vous êtes des nôtres'],
    body: 'Vous serez des nôtres pour <title>, et nous nous en réjouissons.\n\nEn attendant votre fiche de personnage, lisez l’univers sur la page de l’événement. Quand elle arrivera, gardez-la pour vous : ses secrets font le jeu des autres.\n\nS’il y a un thème que vous ne souhaitez pas jouer, dites-le-nous dès maintenant : nous adapterons votre rôle.',
    sendBeforeDays: 30,
  },
  PRACTICAL: {
    subjects: ['Informations pratiques', 'Pour préparer votre venue', 'Ce qu’il faut apporter'],
    body: 'Voici de quoi préparer <title>.\n\n<where> Prévoyez <duration> sur place, briefing et débriefing compris.\n\nApportez votre costume, votre fiche, une gourde, de bonnes chaussures et de quoi écrire. Signalez-nous toute allergie ou tout besoin particulier.',
    sendBeforeDays: 14,
  },
  REMINDER: {
    subjects: ['Le jeu approche', 'Derniers préparatifs', 'Bientôt en costume'],
    body: '<title> approche !\n\nRelisez votre fiche, et retenez trois choses : ce que vous voulez, ce que vous cachez, et à qui vous parlerez en premier. Essayez aussi votre costume en entier.\n\n<where> En cas d’empêchement, prévenez-nous au plus vite : d’autres rôles dépendent du vôtre.',
    sendBeforeDays: 7,
  },
  THANKS: {
    subjects: ['Merci d’avoir joué', 'Le rideau est tombé', 'Merci à toutes et à tous'],
    body: 'Merci d’avoir fait vivre <title>. Nous avions écrit des fiches, vous en avez fait des gens.\n\nRacontez-nous votre meilleur moment, et aussi ce qui a moins bien marché : cela nous servira.\n\nUn petit vague à l’âme est courant dans les jours qui suivent un jeu. Si une scène vous reste sur le cœur, écrivez-nous.',
    sendBeforeDays: -2,
  },
  OTHER: {
    subjects: ['Des nouvelles du jeu', 'Un mot de l’équipe', 'Du côté des coulisses'],
    body: 'La préparation de <title> avance.\n\nLa page de l’événement réunit tout ce que vous pouvez déjà savoir : jetez-y un œil de temps en temps. Et si vous avez une question sur votre rôle ou votre costume, écrivez-nous.',
    sendBeforeDays: null,
  },
};

export const REMINDERS = [
  '<title>, c’est bientôt ! Relisez votre fiche et vérifiez votre costume. <where>',
  'Plus que quelques préparatifs avant <title> : votre fiche, votre costume, votre trajet. <where>',
  'Nous vous attendons pour <title>. En cas d’empêchement, prévenez-nous vite. <where>',
];
