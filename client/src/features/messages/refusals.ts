export const CANNOT_SEND = 'Vous n’avez pas l’autorisation d’envoyer des messages';
export const CANNOT_MANAGE = 'Vous n’avez pas l’autorisation de gérer les templates';
export const CANNOT_ANALYZE = 'Vous n’avez pas l’autorisation d’accéder aux analytics';
