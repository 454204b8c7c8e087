import { typeset } from '../../kernel/french.js';
import { graphqlEnum } from '../../kernel/graphql-enum.js';

const FAILURES = {
  TIMEOUT: [
    'Délai dépassé',
    'Le modèle n’a pas répondu à temps. Réessayez ; si cela se répète, un administrateur peut allonger le délai.',
  ],
  RATE_LIMITED: [
    'Trop de requêtes chez le fournisseur',
    'Le fournisseur d’IA reçoit trop de requêtes. Réessayez dans quelques minutes.',
  ],
  PROVIDER_DOWN: [
    'Panne du fournisseur',
    'Le fournisseur d’IA est en panne ou surchargé. Réessayez plus tard.',
  ],
  UNREACHABLE: [
    'Fournisseur injoignable',
    'Le fournisseur d’IA est injoignable. Réessayez ; si cela dure, un administrateur doit vérifier son adresse.',
  ],
  BAD_KEY: [
    'Clé refusée',
    'Le fournisseur d’IA refuse la clé d’API de ce site. Un administrateur doit la remplacer.',
  ],
  BAD_REQUEST: [
    'Requête rejetée',
    'Le fournisseur d’IA a rejeté la requête. Un administrateur doit vérifier le modèle choisi et ses réglages.',
  ],
  REFUSED: [
    'Refus du modèle',
    'Le modèle a refusé d’écrire ce texte. Reformulez votre demande, ou écrivez ce passage vous-même.',
  ],
  TRUNCATED: [
    'Réponse tronquée',
    'La réponse du modèle a été coupée avant la fin. Demandez moins à la fois, ou faites augmenter la taille des réponses par un administrateur.',
  ],
  INVALID_REPLY: [
    'Réponse illisible',
    'La réponse du modèle n’a pas le format attendu. Réessayez ; si cela se répète, un administrateur peut choisir un autre modèle.',
  ],
  INCOHERENT: [
    'Réponse incohérente',
    'La réponse du modèle reste inutilisable après correction : nom déjà utilisé, référence inconnue ou texte manquant. Réessayez.',
  ],
  TOO_LONG: [
    'Texte trop long',
    'Le texte dépasse ce que le modèle peut traiter. Raccourcissez-le, ou faites revoir les limites du modèle par un administrateur.',
  ],
  NOT_CONFIGURED: [
    'Configuration incomplète',
    'Aucun fournisseur d’IA n’est configuré. Faites une nouvelle demande, ou prévenez un administrateur.',
  ],
  INTERRUPTED: ['Interruption', 'La génération a été interrompue avant la fin. Relancez-la.'],
} satisfies Record<string, [cause: string, message: string]>;

export type GenerationFailure = keyof typeof FAILURES;
export const GenerationFailureEnum = graphqlEnum(
  'GenerationFailure',
  Object.keys(FAILURES) as GenerationFailure[],
);

export function causeOf(failure: GenerationFailure): string {
  return FAILURES[failure][0];
}

interface Particulars {
  message?: string;
  retryAfterSeconds?: number;
  detail?: string;
}

/** Its message is shown to the organiser as it is. */
export class GenerationError extends Error {
  readonly retryAfterSeconds: number | undefined;
  /** What was wrong with the reply, in French, for the model to mend. */
  readonly detail: string | undefined;

  constructor(
    readonly failure: GenerationFailure,
    { message = FAILURES[failure][1], retryAfterSeconds, detail }: Particulars = {},
  ) {
    super(typeset(message));
    this.retryAfterSeconds = retryAfterSeconds;
    this.detail = detail;
  }
}
