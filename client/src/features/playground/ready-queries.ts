export interface ReadyQuery {
  title: string;
  /** The operation's name, which also titles its tab. */
  name: string;
  query: string;
  variables: Record<string, unknown>;
  /** Only offered to those who hold it. */
  permission?: string;
}

const FIND_USER: ReadyQuery = {
  title: 'Trouver une personne',
  name: 'TrouverUnePersonne',
  permission: 'users.read',
  variables: { recherche: '' },
  query: `# Dans les variables, écrivez un nom, une adresse ou un pseudo.
# Le champ «\u00a0id\u00a0» de la réponse sert aux autres requêtes.
query TrouverUnePersonne($recherche: String!) {
  managedUsers(filter: { search: $recherche }, limit: 10) {
    total
    items {
      id
      user { displayName email roles }
      kind
      status
      suspensionReason
      lastActiveAt
      registrations {
        status
        event { id title }
      }
    }
  }
}
`,
};

const CHECK_REGISTRATION: ReadyQuery = {
  title: 'Pourquoi ne peut-on pas s’inscrire\u00a0?',
  name: 'TesterUneInscription',
  permission: 'users.read',
  variables: { personne: '', evenement: '' },
  query: `# Simule une inscription à chaque tarif, sans rien enregistrer.
# Dans les variables, collez l’«\u00a0id\u00a0» de la personne et celui de l’événement.
query TesterUneInscription($personne: ID!, $evenement: ID!) {
  registrationCheck(userId: $personne, eventId: $evenement) {
    tierName
    outcome
    explanation
  }
}
`,
};

const FOLLOW_MAIL: ReadyQuery = {
  title: 'Suivre l’envoi d’un e-mail',
  name: 'SuivreUnEmail',
  permission: 'users.read',
  variables: { adresse: '' },
  query: `# Dans les variables, écrivez l’adresse du destinataire.
# QUEUED\u00a0: en attente. SENT\u00a0: accepté par le serveur d’envoi.
# REJECTED\u00a0: refusé. FAILED\u00a0: abandonné après plusieurs essais.
query SuivreUnEmail($adresse: String!) {
  mailDeliveries(address: $adresse) {
    total
    items {
      subject
      status
      attempts
      lastError
      createdAt
      sentAt
    }
  }
}
`,
};

const FIND_EVENT: ReadyQuery = {
  title: 'Trouver un événement',
  name: 'TrouverUnEvenement',
  permission: 'events.moderate',
  variables: { recherche: '' },
  query: `# Dans les variables, écrivez un mot du titre, du lieu ou de la description.
# Le champ «\u00a0id\u00a0» de la réponse sert aux autres requêtes.
query TrouverUnEvenement($recherche: String!) {
  moderatedEvents(filter: { search: $recherche }, limit: 10) {
    total
    items {
      id
      title
      eventDate
      displayStatus
      visibility
      owner { id displayName }
    }
  }
}
`,
};

const MY_EVENTS: ReadyQuery = {
  title: 'Mes événements',
  name: 'MesEvenements',
  variables: { periode: 'UPCOMING' },
  query: `# Ceux que vous organisez, et ceux où vous jouez.
# Pour les événements passés, mettez «\u00a0periode\u00a0» à PAST dans les variables.
query MesEvenements($periode: EventPeriod!) {
  organises: events(filter: { involvement: TEAM, period: $periode }) {
    total
    items { id title eventDate displayStatus }
  }
  joues: events(filter: { involvement: REGISTERED, period: $periode }) {
    total
    items { id title eventDate displayStatus }
  }
}
`,
};

const WHOLE_EVENT: ReadyQuery = {
  title: 'Un événement en une requête',
  name: 'ToutUnEvenement',
  variables: { evenement: '', avecInscrits: false, avecSecrets: false },
  query: `# Dans les variables, collez l’«\u00a0id\u00a0» de l’événement. Son équipe et les administrateurs peuvent mettre les deux options à true.
# ATTENTION\u00a0: «\u00a0avecSecrets\u00a0» dévoile l’histoire, sans confirmation. Si vous jouez dans cet événement («\u00a0secretsWouldSpoilViewer\u00a0» vaut alors true pour un administrateur), laissez false.
query ToutUnEvenement(
  $evenement: ID!
  $avecInscrits: Boolean!
  $avecSecrets: Boolean!
) {
  event(id: $evenement) {
    title
    secretsWouldSpoilViewer
    displayStatus
    visibility
    eventDate
    location
    organizer { id displayName }
    currentParticipants
    maxParticipants
    availability
    closedReason
    tiers { name priceCents seatsLeft }
    myRegistration { status }
    ... @include(if: $avecInscrits) {
      team {
        role
        user { id displayName }
      }
      registrations {
        status
        user { id displayName }
      }
    }
    ... @include(if: $avecSecrets) {
      characters { name background secrets }
      intrigues { title description resolution }
    }
  }
}
`,
};

export const READY_QUERIES = [FIND_USER, CHECK_REGISTRATION, FOLLOW_MAIL, FIND_EVENT, MY_EVENTS, WHOLE_EVENT];

/** What the editors hold when it opens. */
export function textsOf({ query, variables }: ReadyQuery): { query: string; variables: string } {
  return { query, variables: JSON.stringify(variables, null, 2) };
}
