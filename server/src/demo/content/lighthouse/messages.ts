import { prose } from '../prose.js';

export const TEMPLATES = [
  {
    title: 'Votre invitation à Kerlouarn',
    type: 'WELCOME',
    sendBeforeDays: 30,
    content: prose(
      'Monsieur Fañch Abgrall, gardien de première classe, vous prie de venir dîner au phare à l’occasion de son dernier allumage. Il dira quelques mots au dessert.',
      'Votre place est retenue. Dites-nous vite s’il y a un thème que vous ne souhaitez pas jouer : nous en tiendrons compte en distribuant les rôles.',
    ),
  },
  {
    title: 'Avant d’embarquer',
    type: 'PRACTICAL',
    sendBeforeDays: 5,
    content: prose(
      'Nous vous attendons à 18 h, en costume si possible. Le jeu commence à 19 h précises, et tout est fini à minuit.',
      'Apportez une montre, un crayon, un vêtement de pluie et des chaussures qui ne craignent rien. Nous fournissons le dîner et tous les objets que cite votre fiche.',
    ),
  },
  {
    title: 'Le feu est éteint',
    type: 'THANKS',
    sendBeforeDays: -2,
    content: prose(
      'Merci d’avoir veillé avec nous. Si une scène vous reste sur le cœur, écrivez-nous : nous sommes là pour cela aussi.',
      'Nous rejouerons ce scénario. Racontez votre soirée tant que vous voudrez, mais gardez la fin pour vous.',
    ),
  },
] as const;

export const REMINDERS = [
  {
    daysBefore: 7,
    message:
      'Plus qu’une semaine. Avez-vous lu votre fiche ? Retenez surtout où vous étiez entre six et sept heures : on vous le demandera.',
  },
  {
    daysBefore: 1,
    isAutomated: true,
    message:
      'C’est demain ! Le portail ouvre à 18 h. En cas de retard, prévenez-nous : on ne peut pas commencer à onze.',
  },
];

export const TO_WAITING_LIST = {
  subject: 'Gardez votre soirée encore un peu',
  content: prose(
    'Bonjour {{prénom}},',
    'La table est complète, mais il y a presque toujours un désistement la dernière semaine. Si une place se libère, elle vous sera proposée aussitôt.',
  ),
};

export const CAMPAIGN = {
  name: 'Les nouvelles de l’îlot',
  description: 'Des nouvelles en jeu, pour faire monter l’attente avant la soirée.',
  messages: [
    {
      subject: 'Avis de coup de vent sur Kerlouarn',
      schedule: { daysBefore: 3, time: '08:00' },
      content: prose(
        'À l’attention de **{{personnage}}**,',
        'Le sémaphore annonce un fort vent de suroît pour le soir du dîner. Monsieur Abgrall maintient son invitation, et vous prie de ne pas manquer le dernier canot.',
      ),
    },
    {
      subject: 'Ce qu’en dit la gazette',
      schedule: { daysBefore: -3, time: '19:00' },
      content: prose(
        'Bonjour {{prénom}},',
        'La gazette du canton prépare son article sur la nuit du phare. Répondez-nous en trois lignes : qu’est devenu votre personnage ?',
      ),
    },
  ],
};

export const DRAFT = {
  subject: 'Le menu du dîner',
  content: prose('Bonjour {{prénom}},', 'Au menu : soupe de poisson ou de potiron, puis far aux pruneaux.'),
};
