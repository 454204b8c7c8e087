import { typeset } from '../../../kernel/french.js';
import type { FaqEntry } from './faq-entry.entity.js';

// Each answer describes the product as it is: mend it when a screen or a rule changes.
const ENTRIES: FaqEntry[] = [
  {
    id: 'platform',
    category: 'Général',
    tags: ['GN', 'plateforme'],
    question: 'Qu’est-ce que Coulisses ?',
    answer:
      'Une plateforme pour les jeux de rôle grandeur nature (GN). Les organisateurs y publient leurs événements, gèrent les inscriptions et écrivent les personnages. Chaque joueur y reçoit sa fiche, avec ses secrets et ceux de personne d’autre.',
  },
  {
    id: 'account',
    category: 'Compte',
    tags: ['inscription', 'mot de passe', 'connexion'],
    question: 'Comment créer un compte ?',
    answer:
      'Choisissez « S’inscrire », puis indiquez votre prénom, votre nom, votre adresse e-mail et un mot de passe d’au moins 12 caractères. Ouvrez dans les 24 heures le lien reçu par e-mail pour confirmer votre adresse. Le compte est gratuit.',
  },
  {
    id: 'take-part',
    category: 'Événements',
    tags: ['participer', 'liste d’attente', 'annuler', 'prix', 'enfant', 'mineur'],
    question: 'Comment participer à un événement ?',
    answer:
      'Ouvrez sa page, choisissez votre tarif s’il y en a plusieurs, puis « S’inscrire ». Certains jeux attribuent leurs places par sélection ou par tirage au sort : la réponse arrive alors par e-mail. Si le jeu est complet, rejoignez la liste d’attente : une place qui se libère est proposée à la première personne de la liste, qui a jusqu’à 48 heures pour l’accepter. Dans « Mes Inscriptions », vous trouvez comment payer (en ligne ou auprès de l’équipe, selon le jeu), votre billet et le questionnaire du jeu, et vous pouvez annuler. Un parent peut choisir « Inscrire mon enfant » ; un mineur qui s’inscrit seul demande ensuite l’accord d’un responsable légal.',
  },
  {
    id: 'organize',
    category: 'Organisation',
    tags: ['créer', 'organisateur', 'quota'],
    question: 'Comment organiser un événement ?',
    answer:
      'Il faut le rôle d’organisateur : demandez-le depuis « Mes participations ». Choisissez ensuite « Créer un événement », à partir de rien ou d’une copie. Un titre suffit pour commencer, et un événement privé sert de brouillon. Le nombre de créations par mois est limité.',
  },
  {
    id: 'character',
    category: 'Personnages',
    tags: ['fiche', 'rôle', 'secrets'],
    question: 'Comment créer un personnage ?',
    answer:
      'Ce sont les organisateurs qui écrivent les personnages, dans l’onglet « Personnages » de leur événement, puis qui les attribuent et publient les fiches. En tant que joueur, vous retrouvez la vôtre dans « Mes Personnages » dès sa publication.',
  },
  {
    id: 'edit-event',
    category: 'Organisation',
    tags: ['modifier', 'annuler', 'places'],
    question: 'Puis-je modifier un événement après sa création ?',
    answer:
      'Oui, avec « Modifier l’événement » sur sa page. Les personnes déjà inscrites gardent leur prix, et les places ajoutées sont proposées à la liste d’attente. Si vous annulez l’événement, tous les inscrits sont prévenus. Si vous changez la date ou le lieu, Coulisses vous propose de les avertir.',
  },
  {
    id: 'contact-team',
    category: 'Communication',
    tags: ['message', 'équipe', 'question'],
    question: 'Comment contacter un organisateur ?',
    answer:
      'Une fois connecté, choisissez « Écrire à l’équipe » sur la page de l’événement. La réponse arrive dans « Messages », avec les annonces de vos événements.',
  },
  {
    id: 'trouble',
    category: 'Support',
    tags: ['aide', 'erreur', 'e-mail'],
    question: 'Que faire en cas de problème technique ?',
    answer:
      'Rechargez d’abord la page. Si un e-mail n’arrive pas, regardez dans vos courriers indésirables. Si le problème persiste, écrivez-nous par le formulaire de contact en précisant la page, votre appareil et le message affiché.',
  },
];

export const BUILT_IN_FAQ: FaqEntry[] = ENTRIES.map((entry) => ({
  ...entry,
  question: typeset(entry.question),
  answer: typeset(entry.answer),
}));
