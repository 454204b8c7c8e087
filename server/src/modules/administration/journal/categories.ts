import { graphqlEnum } from '../../../kernel/graphql-enum.js';

export const CategoryEnum = graphqlEnum('AuditCategory', [
  'ROLES',
  'ACCOUNTS',
  'EVENTS',
  'SUPPORT',
  'SYSTEM',
  'GAMES',
]);
export type Category = keyof typeof CategoryEnum;

/** By the noun of the action. GAMES takes all the others. */
export const NOUNS: Record<Exclude<Category, 'GAMES'>, string[]> = {
  ROLES: ['role', 'role_request', 'permission'],
  ACCOUNTS: ['account', 'password', 'email', 'second_factor', 'api_token', 'session', 'consent', 'health'],
  EVENTS: ['event', 'team'],
  SUPPORT: ['contact_message', 'admin_note', 'faq'],
  SYSTEM: [
    'site',
    'backup',
    'job',
    'mail',
    'journal',
    'ai',
    'ai_settings',
    'prompt_template',
    'platform_template',
  ],
};

export const CATEGORY_NAMES: Record<Category, string> = {
  ROLES: 'Rôles',
  ACCOUNTS: 'Comptes',
  EVENTS: 'Événements',
  SUPPORT: 'Support',
  SYSTEM: 'Système',
  GAMES: 'Vie des jeux',
};

export function categoryOf(action: string): Category {
  const [noun = ''] = action.split('.');
  return (
    (Object.keys(NOUNS) as (keyof typeof NOUNS)[]).find((category) => NOUNS[category].includes(noun)) ??
    'GAMES'
  );
}
