export type AccountingList =
  /** One row per registration that has a line. */
  | 'BALANCES'
  /** One row per ledger line. */
  | 'JOURNAL';

export type AdminNoteFilter = {
  isImportant?: boolean | null | undefined;
  noteType?: AdminNoteType | null | undefined;
  /** In the title, the content or the tags. */
  search?: string | null | undefined;
  targetUserId?: string | null | undefined;
};

export type AdminNoteInput = {
  content: string;
  isImportant?: boolean;
  noteType?: AdminNoteType;
  tags?: Array<string> | null | undefined;
  targetUserId?: string | null | undefined;
  title: string;
  /** For an update. When given and stale, it gets CONFLICT. */
  version?: number | null | undefined;
  visibility?: AdminNoteVisibility;
};

export type AdminNoteType =
  | 'GENERAL'
  | 'INCIDENT'
  | 'SUPPORT'
  | 'WARNING';

/** Who reads it besides its author. The person that it is about never does. */
export type AdminNoteVisibility =
  | 'ADMIN_ONLY'
  | 'AUTHOR_ONLY'
  | 'SUPERADMIN_ONLY';

export type AiProvider =
  | 'ANTHROPIC'
  /** The rule-based generator, which serves when no provider is set. */
  | 'BUILT_IN'
  | 'MISTRAL'
  /** OpenAI, Ollama, llama.cpp and the like. */
  | 'OPENAI_COMPATIBLE';

export type AnswerInput = {
  questionId: string;
  values: Array<string>;
  /** The version of the question that was shown. When given and stale, the answer is refused. */
  version?: number | null | undefined;
};

/** A part of an event's management. The owner can narrow an organizer to some of them. */
export type Area =
  | 'HEALTH'
  | 'MESSAGES'
  | 'MONEY'
  | 'PARTICIPANTS'
  | 'STORY';

/** A platform role, or with an event a place in its team. */
export type AssignedRole =
  | 'ADMIN'
  | 'GAME_MASTER'
  | 'ORGANIZER'
  | 'OWNER'
  | 'SUPERADMIN';

export type AuditCategory =
  | 'ACCOUNTS'
  /** An event's life and its team. */
  | 'EVENTS'
  /** All else that happens inside an event. */
  | 'GAMES'
  | 'ROLES'
  | 'SUPPORT'
  | 'SYSTEM';

export type AuditFilter = {
  /** Such as `role.granted`. */
  action?: string | null | undefined;
  actorId?: string | null | undefined;
  category?: AuditCategory | null | undefined;
  eventId?: string | null | undefined;
  from?: string | null | undefined;
  /** By them or on them. */
  personId?: string | null | undefined;
  /** In the reason. */
  search?: string | null | undefined;
  to?: string | null | undefined;
  /** On whom. */
  userId?: string | null | undefined;
};

/** What `register` would give a newcomer now. */
export type Availability =
  /** A place among the candidates of a selection or a lottery. */
  | 'CANDIDACY'
  /** The deadline has passed, or the event has started, is over or is cancelled. Or the tier's quota is 0. */
  | 'CLOSED'
  /** No seat, and no waiting list. */
  | 'FULL'
  /** Registration opens later. */
  | 'NOT_OPEN'
  | 'SEAT'
  | 'WAITING_LIST';

export type CastKind =
  /** A copy of the cast in place, ready at once. */
  | 'BY_HAND'
  /** The cheapest cast, whatever the one in place. */
  | 'FULL'
  /**
   * Repairs the cast in place. In this order, it leaves the fewest players and required characters unmatched,
   * moves the fewest players, moves the fewest who have read their sheet, and costs the least.
   */
  | 'RECAST';

export type CastProof =
  /** It was made or changed by hand. */
  | 'EDITED'
  /** No cast does better. */
  | 'OPTIMAL'
  /** The players, the characters or the team's rules changed since it was solved. */
  | 'RULES_CHANGED'
  /** The best that was found in time. */
  | 'TIME_LIMIT';

export type CastStatus =
  | 'APPLIED'
  | 'FAILED'
  | 'READY'
  | 'RUNNING';

/** Several columns may be a MOTIVATION, a SECRET, a FACTION or a SECRET_FACTION. */
export type CharacterColumnInput = {
  field: CharacterField;
  index: number;
};

export type CharacterField =
  | 'BACKGROUND'
  | 'CONTENT_TAGS'
  | 'COSTUME'
  | 'DESCRIPTION'
  | 'FACTION'
  | 'GENDER'
  | 'IMPORTANCE'
  | 'KIND'
  | 'MASTER_NOTES'
  | 'MOTIVATION'
  | 'NAME'
  | 'SECRET'
  | 'SECRET_FACTION'
  | 'WRITING_STATUS';

export type CharacterKind =
  /** PNJ. */
  | 'NON_PLAYER'
  /** PJ. */
  | 'PLAYER';

export type ChildInput = {
  /** Of someone under 18. */
  birthDate: string;
  firstName: string;
  lastName: string;
  /** When absent, it stays as it is. */
  photoConsent?: boolean | null | undefined;
};

export type CommunicationKind =
  /** Tells by SMS that the event is cancelled or moved. */
  | 'ALERT'
  /** Written and sent by someone. */
  | 'MANUAL'
  | 'REMINDER'
  /** Gains a recipient each time that a seat is confirmed. */
  | 'WELCOME';

/** Only the fields given change. Null or blank goes back to the inherited value. */
export type CommunicationSettingsInput = {
  assignmentNotifications?: boolean | null | undefined;
  autoReminders?: boolean | null | undefined;
  emailNotifications?: boolean | null | undefined;
  replyTo?: string | null | undefined;
  senderName?: string | null | undefined;
  signature?: string | null | undefined;
  smsNotifications?: boolean | null | undefined;
  urgentAlerts?: boolean | null | undefined;
  welcomeMessages?: boolean | null | undefined;
};

export type CommunicationStatus =
  | 'CANCELLED'
  | 'DRAFT'
  | 'SCHEDULED'
  /** In the short delay during which it can be undone. */
  | 'SENDING'
  | 'SENT'
  /** Its time came, and it did not leave: see `skipReason`. */
  | 'SKIPPED';

export type Complexity =
  | 'COMPLEX'
  | 'MEDIUM'
  | 'SIMPLE';

export type ContactMessageInput = {
  email: string;
  firstName?: string | null | undefined;
  formToken: string;
  lastName?: string | null | undefined;
  message: string;
  subject?: string | null | undefined;
  /** A trap: people never see this field, and a message that fills it is dropped. */
  website?: string | null | undefined;
};

export type ContactMessageStatus =
  | 'ANSWERED'
  | 'CLOSED'
  | 'OPEN';

/** Where the viewer stands with someone. */
export type ContactState =
  /** Blocked by the viewer. */
  | 'BLOCKED'
  | 'CONTACT'
  | 'NONE'
  | 'REQUEST_RECEIVED'
  | 'REQUEST_SENT';

export type CreateApiTokenInput = {
  /** Default false. */
  canWrite?: boolean | null | undefined;
  /** 1 to 365. Default 90. */
  lifetimeDays?: number | null | undefined;
  name: string;
};

export type CreateCharacterInput = {
  background?: string | null | undefined;
  contentTags?: Array<string> | null | undefined;
  costume?: string | null | undefined;
  description?: string | null | undefined;
  /** Default OPEN. */
  gender?: Gender | null | undefined;
  /** Default MAIN. */
  importance?: Importance | null | undefined;
  /** Default false. */
  isForAdults?: boolean | null | undefined;
  /** Default true. */
  isInWhoIsWho?: boolean | null | undefined;
  /** Shows the name, portrait and description to everyone who sees the event. Default false. */
  isPublic?: boolean | null | undefined;
  /** Default false. */
  isRequired?: boolean | null | undefined;
  /** Default PLAYER. */
  kind?: CharacterKind | null | undefined;
  masterNotes?: string | null | undefined;
  motivations?: Array<string> | null | undefined;
  name: string;
  /** A picture uploaded to this event. */
  portraitId?: string | null | undefined;
  secrets?: Array<string> | null | undefined;
  /** A member of the team. */
  writerId?: string | null | undefined;
  /** Default TO_WRITE. */
  writingStatus?: WritingStatus | null | undefined;
};

export type CreateDocumentInput = {
  /** Default NOBODY. */
  audience?: DocumentAudience | null | undefined;
  characterIds?: Array<string> | null | undefined;
  factionIds?: Array<string> | null | undefined;
  /** Setting one of these two clears the other. */
  holderId?: string | null | undefined;
  /** Default false. */
  isHeldBack?: boolean | null | undefined;
  /** Default DOCUMENT. */
  kind?: DocumentKind | null | undefined;
  masterNotes?: string | null | undefined;
  /** A PLACE entry. */
  placeId?: string | null | undefined;
  text?: string | null | undefined;
  tierIds?: Array<string> | null | undefined;
  title: string;
};

export type CreateEventInput = {
  cancellationPolicy?: string | null | undefined;
  description?: string | null | undefined;
  /** Default BEGINNER. */
  difficulty?: Level | null | undefined;
  /** Default 4. */
  durationHours?: number | null | undefined;
  equipmentProvided?: string | null | undefined;
  eventDate?: string | null | undefined;
  /** Default 48. */
  freeCancellationHours?: number | null | undefined;
  location?: string | null | undefined;
  maxParticipants?: number | null | undefined;
  /** Default 1. */
  minParticipants?: number | null | undefined;
  priceCents?: number | null | undefined;
  /** No later than the start. */
  registrationDeadline?: string | null | undefined;
  specialRequirements?: string | null | undefined;
  /** At most 10. Stored in lower case. */
  tags?: Array<string> | null | undefined;
  theme?: string | null | undefined;
  /** Default Europe/Paris. */
  timeZone?: string | null | undefined;
  title: string;
  visibility?: Visibility | null | undefined;
};

export type CreateFactionInput = {
  description?: string | null | undefined;
  /** Shows the name and description to everyone who sees the event. Default false. */
  isPublic?: boolean | null | undefined;
  members?: Array<MembershipInput> | null | undefined;
  membersText?: string | null | undefined;
  name: string;
};

export type CreateGamePhaseInput = {
  brief?: string | null | undefined;
  characterIds?: Array<string> | null | undefined;
  /** Default 1. */
  day?: number | null | undefined;
  description?: string | null | undefined;
  durationMinutes: number;
  /** Registrations. */
  excusedIds?: Array<string> | null | undefined;
  /** A PLACE entry. */
  placeId?: string | null | undefined;
  startTime: string;
  title: string;
  /** Default GAMEPLAY. */
  type?: PhaseType | null | undefined;
};

export type CreateIntrigueInput = {
  /** Characters who take part with no text yet. */
  characterIds?: Array<string> | null | undefined;
  description?: string | null | undefined;
  /** Default SECONDARY. */
  importance?: Importance | null | undefined;
  parts?: Array<IntriguePartInput> | null | undefined;
  phases?: Array<string> | null | undefined;
  resolution?: string | null | undefined;
  title: string;
};

export type CreateMessageTemplateInput = {
  /** Default PARTICIPANTS. */
  audiences?: Array<RecipientType> | null | undefined;
  content: string;
  sendBeforeDays?: number | null | undefined;
  title: string;
  /** Default OTHER. */
  type?: TemplateType | null | undefined;
};

export type CreateRelationshipInput = {
  characterAId: string;
  characterBId: string;
  description?: string | null | undefined;
  /** Default false. */
  isSecret?: boolean | null | undefined;
  textA?: string | null | undefined;
  textB?: string | null | undefined;
  /** Default OTHER. */
  type?: RelationshipType | null | undefined;
};

export type CreateReminderInput = {
  daysBefore: number;
  /** Default false. */
  isAutomated?: boolean | null | undefined;
  message: string;
};

export type CreateStoryEntryInput = {
  description?: string | null | undefined;
  kind: StoryEntryKind;
  significance?: string | null | undefined;
  title: string;
};

export type CreateTierInput = {
  /** Compared without regard to case. */
  accessCode?: string | null | undefined;
  description?: string | null | undefined;
  name: string;
  nextPriceAt?: string | null | undefined;
  /** With `nextPriceAt`, which is in the future. */
  nextPriceCents?: number | null | undefined;
  opensAt?: string | null | undefined;
  priceCents: number;
  quota?: number | null | undefined;
};

export type DateOrder =
  | 'DAY_FIRST'
  | 'MONTH_FIRST';

export type DecimalMark =
  | 'COMMA'
  | 'POINT';

/** The first two look at both channels. */
export type DeliveryFilter =
  | 'FAILED'
  | 'NOT_MAILED'
  | 'QUEUED'
  | 'READ'
  | 'UNREAD';

export type DeliveryStatus =
  /** By the mail server or the SMS provider, which does not prove that it arrived. */
  | 'ACCEPTED'
  | 'FAILED'
  /** Not tried: see its `reason`. */
  | 'NOT_SENT'
  | 'QUEUED';

export type DocumentAudience =
  /** `characters` and the members of `factions`, secret ones included, on their full sheets. */
  | 'CHARACTERS'
  /** Anyone who sees the event. */
  | 'EVERYONE'
  /** Only its holder, and those to whom it is revealed. */
  | 'NOBODY'
  /** Confirmed registrants. */
  | 'PARTICIPANTS'
  /** Those of `tiers`. */
  | 'TIERS';

export type DocumentKind =
  | 'CLUE'
  | 'DOCUMENT'
  | 'OBJECT';

/** What differs from the original. Null clears an optional field. */
export type DuplicateEventInput = {
  cancellationPolicy?: string | null | undefined;
  description?: string | null | undefined;
  difficulty?: Level | null | undefined;
  durationHours?: number | null | undefined;
  equipmentProvided?: string | null | undefined;
  /** Default none: a copy never inherits a date. */
  eventDate?: string | null | undefined;
  freeCancellationHours?: number | null | undefined;
  location?: string | null | undefined;
  maxParticipants?: number | null | undefined;
  minParticipants?: number | null | undefined;
  priceCents?: number | null | undefined;
  /** Default as many days before the start as in the original. */
  registrationDeadline?: string | null | undefined;
  specialRequirements?: string | null | undefined;
  tags?: Array<string> | null | undefined;
  theme?: string | null | undefined;
  timeZone?: string | null | undefined;
  title?: string | null | undefined;
  /** Default PRIVATE. */
  visibility?: Visibility | null | undefined;
};

export type EditProposalItemInput = {
  /** The item's, to say that this edit was made in view of the story's new text. */
  conflictKey?: string | null | undefined;
  /** Only those given change. A refusal's `fields` uses their names. */
  fields: Array<ProposalFieldInput>;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

/** Only the fields given change. The address is the person's alone to change, since it opens their account. */
export type EditUserInput = {
  address?: string | null | undefined;
  bio?: string | null | undefined;
  birthDate?: string | null | undefined;
  firstName?: string | null | undefined;
  lastName?: string | null | undefined;
  phone?: string | null | undefined;
  username?: string | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

/** The stored status, refined by the clock and the seats. */
export type EventDisplayStatus =
  | 'CANCELLED'
  | 'COMPLETED'
  | 'CONFIRMED'
  | 'FULL'
  | 'ONGOING'
  | 'PLANNED';

export type EventFilter = {
  difficulty?: Level | null | undefined;
  /** Starts on or after this day, in the event's own zone. */
  from?: string | null | undefined;
  /** Only the viewer's own events. Cancelled events are listed only with this. */
  involvement?: Involvement | null | undefined;
  /** Part of the location, ignoring case and accents. */
  location?: string | null | undefined;
  maxPriceCents?: number | null | undefined;
  minPriceCents?: number | null | undefined;
  /** Default UPCOMING, or PAST when `status` is COMPLETED. */
  period?: EventPeriod | null | undefined;
  /** Looks in the title, description and location, ignoring case and accents. */
  search?: string | null | undefined;
  status?: EventDisplayStatus | null | undefined;
  /** Has at least one of them. */
  tags?: Array<string> | null | undefined;
  /** Starts on or before this day, in the event's own zone. */
  to?: string | null | undefined;
};

export type EventPeriod =
  /** Over, latest first. */
  | 'PAST'
  /** Not over yet, soonest first, undated last. */
  | 'UPCOMING';

export type EventStatus =
  | 'CANCELLED'
  | 'COMPLETED'
  | 'CONFIRMED'
  | 'PLANNED';

export type FaqEntryInput = {
  answer: string;
  /** One of Général, Compte, Événements, Organisation, Personnages, Communication and Support. */
  category: string;
  question: string;
  tags?: Array<string> | null | undefined;
};

export type FileFormat =
  /** For French Excel: UTF-8 with a byte-order mark, and semicolons. */
  | 'CSV'
  | 'XLSX';

/** At most 3 MB. */
export type FileInput = {
  base64: string;
  name: string;
};

export type FindingKind =
  | 'BROKEN_MARK'
  | 'DELETED_MENTION'
  | 'EMPTY_INTRIGUE_TEXT'
  /** A public text mentions a character who is not public: outsiders read « quelqu’un ». */
  | 'HIDDEN_MENTION'
  | 'NO_INTRIGUE'
  /** A document reaches nobody. */
  | 'NO_READER'
  | 'NO_RELATIONSHIP'
  | 'ONE_SIDED_RELATIONSHIP'
  /** A sentence of a secret is also in a public text, or in another character's sheet. */
  | 'REPEATED_SECRET'
  | 'UNCAST'
  | 'UNPUBLISHED_CHANGES';

export type GameLogKind =
  | 'NOTE'
  | 'REVEAL'
  | 'TAKE_BACK';

/** Picks a mark's first, second or third form. OPEN reads the third until a player is cast with a gender. */
export type Gender =
  | 'FEMALE'
  | 'MALE'
  | 'NONBINARY'
  | 'OPEN';

export type GenerationFailure =
  | 'BAD_KEY'
  /** Any other refusal of the request itself, such as an unknown model or an empty account. */
  | 'BAD_REQUEST'
  /** A name that is taken or a reference to nothing, even after the repair attempt. */
  | 'INCOHERENT'
  /** The event or the author's rights are gone, or the server failed. */
  | 'INTERRUPTED'
  /** Not JSON, or not of the shape asked for. */
  | 'INVALID_REPLY'
  /** The step's template is inactive, or the provider was removed. */
  | 'NOT_CONFIGURED'
  /** HTTP 5xx. */
  | 'PROVIDER_DOWN'
  /** HTTP 429. */
  | 'RATE_LIMITED'
  /** The model declined to write it. */
  | 'REFUSED'
  | 'TIMEOUT'
  /** The text to rewrite does not fit the model's limits. */
  | 'TOO_LONG'
  | 'TRUNCATED'
  | 'UNREACHABLE';

export type GenerationOutcome =
  | 'CANCELLED'
  | 'FAILED'
  | 'RUNNING'
  | 'SUCCEEDED';

export type GuardianInput = {
  name: string;
  phone?: string | null | undefined;
};

export type HealthStatus =
  | 'ERROR'
  | 'HEALTHY'
  | 'WARNING';

export type HelloAssoInput = {
  clientId: string;
  clientSecret: string;
  /** For the keys of HelloAsso's sandbox. */
  isTest?: boolean;
  /** The name in the association's HelloAsso address, or that whole address. */
  organizationSlug: string;
};

export type ImportAnswerInput = {
  index: number;
  questionId: string;
};

export type ImportColumnInput = {
  field: ImportField;
  index: number;
};

export type ImportField =
  | 'BIRTH_DATE'
  | 'DISCOUNT'
  | 'EMAIL'
  /** The ticket or submission number. */
  | 'EXTERNAL_ID'
  | 'FIRST_NAME'
  | 'FULL_NAME'
  | 'LAST_NAME'
  /** An amount received, or a yes or no about the price. */
  | 'PAID'
  /** Used when a row has no EMAIL. */
  | 'PAYER_EMAIL'
  | 'PHONE'
  | 'PRICE'
  /** Yes or no. */
  | 'REFUNDED'
  | 'STATUS'
  | 'TIER'
  /** Yes or no. */
  | 'VALID';

export type ImportOutcome =
  | 'CREATED'
  | 'UNCHANGED'
  | 'UPDATED';

/** What is absent is guessed. */
export type ImportSettings = {
  /** Columns that answer a text question. An answer that someone already has is never replaced. */
  answers?: Array<ImportAnswerInput> | null | undefined;
  /** Replaces the whole guess: a column that is not listed is not read. */
  columns?: Array<ImportColumnInput> | null | undefined;
  dateOrder?: DateOrder | null | undefined;
  decimalMark?: DecimalMark | null | undefined;
  headerLine?: number | null | undefined;
  overflow?: Overflow | null | undefined;
  tiers?: Array<ImportTierInput> | null | undefined;
};

/** With neither `tierId` nor `isCreated`, these people get no tier. */
export type ImportTierInput = {
  isCreated?: boolean;
  name: string;
  tierId?: string | null | undefined;
};

export type Importance =
  | 'MAIN'
  | 'SECONDARY';

export type InstalmentKind =
  | 'BALANCE'
  | 'DEPOSIT';

export type IntriguePartInput = {
  characterId: string;
  text?: string | null | undefined;
};

export type InvitationState =
  | 'ACCEPTED'
  | 'DECLINED'
  | 'EXPIRED'
  | 'PENDING';

export type InviteUserInput = {
  email: string;
  firstName: string;
  /** Needs `roles.manage`. */
  isOrganizer?: boolean | null | undefined;
  lastName: string;
};

export type Involvement =
  /** The viewer has a live registration. */
  | 'REGISTERED'
  /** The viewer is its owner, an organizer or a game master. */
  | 'TEAM';

export type LedgerKind =
  | 'CHARGE'
  | 'DISCOUNT'
  | 'PAYMENT'
  | 'REFUND';

export type LedgerLineInput = {
  amountCents: number;
  /** A UUID chosen by the caller. Sending the same one again adds nothing. */
  id?: string | null | undefined;
  kind: LedgerKind;
  /** The player reads it. Needed for a charge. */
  label?: string | null | undefined;
  /** Needed for a payment or a refund. */
  method?: PaymentMethod | null | undefined;
  /** The day that the money moved, when it is not today. */
  valueDay?: string | null | undefined;
};

/** Of an event, or of a player's experience. */
export type Level =
  | 'ADVANCED'
  | 'BEGINNER'
  | 'CONFIRMED'
  | 'EXPERT'
  | 'INTERMEDIATE';

export type MailStatus =
  /** The attempts ran out. */
  | 'FAILED'
  | 'QUEUED'
  /** Refused by it for good. */
  | 'REJECTED'
  /** Accepted by the mail server. */
  | 'SENT';

/** Mail that a person may turn off, for their children too. Mail about their account or their seat always goes. */
export type MailTopic =
  /** Messages from an event's team or from the platform. */
  | 'ANNOUNCEMENTS'
  | 'CONTACTS'
  | 'CONVERSATIONS'
  /** A character sheet published or updated. */
  | 'SHEETS';

export type MembershipInput = {
  characterId: string;
  isSecret?: boolean;
};

export type MessageFormat =
  /** With headings, lists, quotes, emphasis and links. A line break is kept, and HTML is text. */
  | 'MARKDOWN'
  | 'TEXT';

export type MissingKind =
  /** Under the minimum age, or of unknown age where there is one. */
  | 'AGE'
  /** A required question or consent. */
  | 'ANSWERS'
  | 'GUARDIAN_CONSENT'
  | 'MONEY'
  | 'REQUIREMENT';

export type ModeratedEventFilter = {
  /** Of the event's start. */
  from?: string | null | undefined;
  ownerId?: string | null | undefined;
  /** In the title, the place or the description. */
  search?: string | null | undefined;
  state?: ModerationState | null | undefined;
  status?: EventDisplayStatus | null | undefined;
  to?: string | null | undefined;
  visibility?: Visibility | null | undefined;
};

export type Moderation =
  /** The registrants read the reason too. Its owner can reinstate it. */
  | 'CANCEL'
  /** Also hides it, since its owner can restore it. An event with registrants is cancelled first. */
  | 'DELETE'
  /** Makes it private until UNHIDE. Its team and its registrants keep their access. */
  | 'HIDE'
  | 'RESTORE'
  /** Gives it back the visibility that it had. */
  | 'UNHIDE';

export type ModerationState =
  | 'DELETED'
  | 'HIDDEN';

export type NarrativeStyle =
  | 'DRAMATIC'
  | 'EPIC'
  | 'INTIMATE'
  | 'MYSTERIOUS';

export type NewParticipantInput = {
  birthDate?: string | null | undefined;
  email?: string | null | undefined;
  firstName: string;
  lastName: string;
  phone?: string | null | undefined;
  /** Needed when the event has several tiers. */
  tierId?: string | null | undefined;
};

export type OptionChoiceInput = {
  optionId: string;
  quantity: number;
};

export type OptionInput = {
  description?: string | null | undefined;
  maxPerPerson?: number;
  name: string;
  priceCents: number;
  stock?: number | null | undefined;
};

/** What to do with those for whom no seat is left. */
export type Overflow =
  /** Raises the event's limit and the quotas just enough. */
  | 'RAISE_LIMITS'
  | 'WAITING_LIST';

export type ParticipantsList =
  | 'ALL'
  | 'FIRST_AID'
  /** With the team. */
  | 'INSURER'
  | 'KITCHEN'
  | 'PHOTO_REFUSALS';

export type PayeeInput = {
  address?: string | null | undefined;
  bic?: string | null | undefined;
  iban?: string | null | undefined;
  instructions?: string | null | undefined;
  name: string;
};

export type PaymentMethod =
  | 'CASH'
  | 'CHEQUE'
  /** These two are never entered by hand. */
  | 'HELLOASSO'
  | 'OTHER'
  | 'STRIPE'
  | 'TRANSFER';

export type PaymentProvider =
  | 'HELLOASSO'
  | 'STRIPE';

export type PaymentTermsInput = {
  acceptsDonations?: boolean;
  balanceDaysBefore?: number | null | undefined;
  depositCents?: number;
  graceDays?: number;
  holdMinutes?: number;
  membershipCents?: number;
  offlineMethods?: Array<PaymentMethod>;
  refundSteps?: Array<RefundStepInput>;
  sendsReminders?: boolean;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

export type PendingReason =
  /** A freed seat is offered, and held until `holdUntil`. */
  | 'OFFER'
  /** Holds a seat until `holdUntil`. */
  | 'PAYMENT'
  /** Awaits the organisers' choice. Holds no seat. */
  | 'SELECTION';

export type PermissionInput = {
  action: string;
  /** Default « Scripts ». */
  category?: string | null | undefined;
  description?: string | null | undefined;
  name: string;
  /** This and `action` take letters without accents, digits, hyphens and underscores. */
  resource?: string | null | undefined;
};

export type PersonInput = {
  birthDate?: string | null | undefined;
  email?: string | null | undefined;
  firstName: string;
  lastName: string;
  phone?: string | null | undefined;
};

export type PhaseType =
  | 'BREAK'
  | 'BRIEFING'
  | 'CLIMAX'
  | 'DEBRIEF'
  | 'GAMEPLAY'
  | 'PREPARATION';

export type PlatformTemplateInput = {
  content: string;
  sendBeforeDays?: number | null | undefined;
  title: string;
  type: TemplateType;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

/** Only the fields given change. */
export type PlayerRulesInput = {
  bannedIds?: Array<string> | null | undefined;
  /** The character that they must get. It is unpinned from anyone else. Null unpins. */
  pinnedId?: string | null | undefined;
  /** Null follows their tier. */
  plays?: Plays | null | undefined;
  /** From 1 to 10. */
  weight?: number | null | undefined;
};

/** The characters that someone may be cast as. */
export type Plays =
  | 'ANY'
  /** They are out of the casting, and keep whatever they were given by hand. */
  | 'NONE'
  /** PNJ. */
  | 'NON_PLAYER'
  /** PJ. */
  | 'PLAYER';

export type Priority =
  | 'HIGH'
  | 'LOW'
  | 'MEDIUM';

/** Who sees the bio, the avatar, the username and the pronouns, besides admins. */
export type ProfileVisibility =
  /** Contacts, and those who play in or run the same event. */
  | 'FELLOW_PLAYERS'
  | 'PRIVATE'
  | 'PUBLIC';

export type ProposalFieldFormat =
  | 'CHOICE'
  | 'INTEGER'
  | 'LINE'
  /** With no mention, mark or picture. */
  | 'MARKDOWN'
  | 'PLAIN_TEXT'
  | 'STORY_TEXT'
  /** Several story texts. */
  | 'STORY_TEXTS'
  /** HH:MM. */
  | 'TIME';

export type ProposalFieldInput = {
  name: string;
  value: Array<string>;
};

export type ProposalItemKind =
  /** A character in a phase. */
  | 'APPEARANCE'
  | 'CHARACTER'
  /** A StoryEntry. */
  | 'ENTRY'
  /** The title or the description. */
  | 'EVENT'
  | 'FACTION'
  | 'INTRIGUE'
  | 'MEMBERSHIP'
  /** One character's side of an intrigue. */
  | 'PART'
  | 'PHASE'
  | 'RELATIONSHIP'
  | 'REMINDER'
  | 'TEMPLATE'
  /** One block. */
  | 'UNIVERSE';

export type ProposalItemState =
  | 'ACCEPTED'
  | 'PENDING'
  | 'REJECTED';

export type ProposalStage =
  | 'CHARACTERS'
  | 'COMMUNICATIONS'
  | 'INTRIGUES'
  | 'ORGANIZATION'
  | 'RELATIONSHIPS'
  | 'UNIVERSE';

export type ProposalStatus =
  | 'CANCELLED'
  | 'FAILED'
  | 'READY'
  | 'RUNNING';

/** Each StorySection and each StoryComponent is a task of the same name. */
export type ProposalTask =
  | 'AMBIANCE'
  | 'ATMOSPHERE'
  /** As CHARACTERS, for as many as the players need. */
  | 'CAST'
  /** New characters, woven into the factions, relationships and intrigues. */
  | 'CHARACTERS'
  /** Needs the MESSAGES area too, as TEMPLATES does. */
  | 'COMMUNICATIONS'
  | 'CONTEXT'
  | 'DESCRIPTION'
  /** The whole event. Refused once it is enriched. */
  | 'ENRICH'
  /** The whole event again: it fills what is missing, repairs, and gives more play to those who have least. */
  | 'IMPROVE'
  | 'KEY_EVENTS'
  | 'MAIN_CHARACTERS'
  | 'MAIN_INTRIGUE'
  | 'ORGANIZATION'
  | 'PLACES'
  | 'RELATIONSHIPS'
  /** What the checker finds, or more play for `characterIds`. */
  | 'REPAIR'
  | 'SCENARIO'
  | 'TEMPLATES'
  | 'TIMELINE'
  | 'TITLE'
  | 'UNIVERSE'
  | 'WORLDBUILDING';

export type ProposeInput = {
  /**
   * How many to add. For CHARACTERS and MAIN_CHARACTERS, 1 to 20 (default 4). For CAST, 1 to 200, and for ENRICH
   * and IMPROVE, 0 to 200 (default `missingCharacterCount`).
   */
  characterCount?: number | null | undefined;
  /** For REPAIR. */
  characterIds?: Array<string> | null | undefined;
  /** Default MEDIUM. */
  complexity?: Complexity | null | undefined;
  /** Given to every step, those that write for the public included. At most 2,000 characters, as the next. */
  context?: string | null | undefined;
  /** Default BALANCED. */
  focus?: StoryFocus | null | undefined;
  /** Given only to the steps that write secrets. */
  secretContext?: string | null | undefined;
  /** The built-in generator writes the same from the same seed and story. Random when absent. */
  seed?: number | null | undefined;
  /** Default DRAMATIC. */
  style?: NarrativeStyle | null | undefined;
  task: ProposalTask;
};

export type QuestionInput = {
  /** 2 to 50, for a choice. */
  choices?: Array<string>;
  /** An earlier choice or consent. If that one is sensitive, so is this one. */
  conditionQuestionId?: string | null | undefined;
  conditionValues?: Array<string>;
  help?: string | null | undefined;
  highLabel?: string | null | undefined;
  isRequired?: boolean;
  /** Answers given while it was sensitive stay so. */
  isSensitive?: boolean;
  kind: QuestionKind;
  label: string;
  lowLabel?: string | null | undefined;
  /** 2 to 10, for a scale. */
  scaleMax?: number | null | undefined;
  tierIds?: Array<string>;
  topic?: QuestionTopic | null | undefined;
};

/** Each says what an answer's `values` hold. */
export type QuestionKind =
  /** « Oui » or « Non ». When required, only « Oui » will do. */
  | 'CONSENT'
  /** YYYY-MM-DD. */
  | 'DATE'
  | 'LONG_TEXT'
  | 'MULTIPLE_CHOICE'
  /** A whole number from 1 to `scaleMax`. */
  | 'SCALE'
  /** One line. */
  | 'SHORT_TEXT'
  /** One of `choices`. */
  | 'SINGLE_CHOICE';

/** The ready list that shows a question's answers. */
export type QuestionTopic =
  /** The kitchen's. Always sensitive. */
  | 'DIET'
  /** First aid's. Always sensitive. */
  | 'FIRST_AID'
  /** For a CONSENT: it replaces the profile's photo consent in this event. */
  | 'PHOTO';

export type RateEventInput = {
  review?: string | null | undefined;
  /** 1 to 5. */
  score: number;
};

export type RecipientType =
  /** Every active account. */
  | 'ALL_USERS'
  /** Those of `userIds` who are still in the `addressBook`. */
  | 'CHOSEN'
  /** The event's team. */
  | 'ORGANIZERS'
  /** The event's confirmed registrants. */
  | 'PARTICIPANTS'
  /** The event's registrants who match `segment`. */
  | 'SEGMENT';

export type RecommendationKind =
  | 'CONTENT'
  | 'IMPROVEMENT'
  | 'MARKETING'
  | 'PREPARATION';

export type RefundStepInput = {
  daysBefore: number;
  percent: number;
};

export type RegistrationMode =
  | 'FIRST_COME'
  /** Everyone is PENDING until `drawLottery`. After it, first come. */
  | 'LOTTERY'
  /** Everyone is PENDING until the organisers choose. */
  | 'SELECTION';

export type RegistrationStatus =
  | 'CANCELLED'
  | 'CONFIRMED'
  | 'PENDING'
  | 'WAITING_LIST';

export type RelationshipType =
  | 'ALLY'
  | 'ENEMY'
  | 'FAMILY'
  | 'OTHER'
  | 'ROMANTIC';

/** Days up to 45 days, weeks from Monday up to 200 days, then months. */
export type ReportStep =
  | 'DAY'
  | 'MONTH'
  | 'WEEK';

export type Role =
  | 'ADMIN'
  | 'ORGANIZER'
  | 'PLAYER'
  | 'SUPERADMIN';

export type RoleAssignmentFilter = {
  context?: RoleContext | null | undefined;
  /** As in `UserFilter`. It needs `users.read`. */
  search?: string | null | undefined;
  userId?: string | null | undefined;
};

export type RoleContext =
  | 'EVENT'
  | 'GLOBAL'
  | 'TEMPORARY';

export type RoleInput = {
  characterId: string;
  registrationId: string;
};

export type RoleRequestStatus =
  | 'APPROVED'
  | 'PENDING'
  | 'REJECTED';

/** Either `at` or `daysBefore`. */
export type ScheduleInput = {
  at?: string | null | undefined;
  /** Days before the event's start, from -365 to 365: negative is after it. It follows the event when it moves. */
  daysBefore?: number | null | undefined;
  /** With `daysBefore`: HH:MM in the event's time zone. Default: the time of its start. */
  time?: string | null | undefined;
};

export type SegmentFlag =
  /** Needs the MONEY area. */
  | 'AMOUNT_DUE'
  | 'GUARDIAN_CONSENT_MISSING'
  | 'NOT_CHECKED_IN'
  /** A published sheet, or its latest version, not opened. Needs the STORY area. */
  | 'SHEET_UNREAD'
  /** No answer at all, or a required one missing. */
  | 'UNANSWERED';

export type SegmentInput = {
  /** Cast in a character of one of them, published or not. Needs the STORY area. */
  factionIds?: Array<string> | null | undefined;
  flags?: Array<SegmentFlag> | null | undefined;
  /** The team's requirements, of which one is not ticked. Needs the PARTICIPANTS area. */
  requirementIds?: Array<string> | null | undefined;
  /** Default CONFIRMED. CANCELLED leaves out those who registered again. */
  statuses?: Array<RegistrationStatus> | null | undefined;
  tierIds?: Array<string> | null | undefined;
};

export type SendCommunicationInput = {
  /** For a scheduled message. */
  campaignId?: string | null | undefined;
  content: string;
  /** Absent only for ALL_USERS or CHOSEN from the platform, which are for admins. */
  eventId?: string | null | undefined;
  /** Default TEXT. */
  format?: MessageFormat | null | undefined;
  /** The message to replace, or a new UUID of the caller's. The same request again then sends nothing more. */
  id?: string | null | undefined;
  /** Adds the event's team to the audience. */
  includesTeam?: boolean | null | undefined;
  /** With no schedule: it waits 10 seconds as SENDING. */
  isUndoable?: boolean | null | undefined;
  isUrgent?: boolean | null | undefined;
  recipientType: RecipientType;
  /** The audience is then resolved when it leaves. */
  schedule?: ScheduleInput | null | undefined;
  /** For SEGMENT. */
  segment?: SegmentInput | null | undefined;
  /** Also sent by SMS, to those who agreed. */
  smsText?: string | null | undefined;
  subject: string;
  /** For CHOSEN. */
  userIds?: Array<string> | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

/** The first obstacle on a sheet's way, in the order that it meets them, or how far it has got. */
export type SheetFinding =
  /** The team turned this mail off. */
  | 'MAILS_OFF'
  | 'MAIL_FAILED'
  | 'MAIL_QUEUED'
  | 'MAIL_SENT'
  /** The person turned this mail off. */
  | 'MUTED'
  | 'NOT_CAST'
  | 'NOT_MAILED'
  | 'NOT_PUBLISHED'
  /** The team made the registration, with no address. */
  | 'NO_ADDRESS'
  | 'NO_MAIL_SERVER'
  | 'NO_SEAT'
  | 'READ'
  | 'SUSPENDED'
  | 'TEASER_ONLY'
  /** The team made the registration, and no account has accepted it. */
  | 'UNCLAIMED';

export type SheetStage =
  | 'FULL'
  /** Name, portrait, description, content tags, costume, and the factions that are not secret. */
  | 'TEASER';

export type SheetStatus =
  /** The story changed since the player's sheet was published. */
  | 'OUTDATED'
  | 'PUBLISHED'
  /** The player has no sheet yet. */
  | 'UNPUBLISHED';

export type SignUpInput = {
  email: string;
  firstName: string;
  lastName: string;
  /** 12 to 128 characters. Common passwords are refused. */
  password: string;
  /** A local path that the verification link carries as its `returnTo` parameter. */
  returnTo?: string | null | undefined;
};

export type StarterSet =
  | 'CAR_SHARING'
  | 'DIET'
  | 'EXPERIENCE'
  | 'FIRST_AID'
  | 'PHOTO'
  | 'PLAY_STYLE'
  | 'THEMES_TO_AVOID';

export type StepStatus =
  | 'DONE'
  | 'FAILED'
  | 'RUNNING'
  | 'WAITING';

export type StoryComponent =
  | 'ATMOSPHERE'
  | 'CONTEXT'
  | 'KEY_EVENTS'
  | 'MAIN_CHARACTERS'
  | 'MAIN_INTRIGUE'
  | 'PLACES'
  | 'RELATIONSHIPS'
  | 'TEMPLATES'
  | 'TIMELINE'
  | 'WORLDBUILDING';

export type StoryEntryKind =
  | 'EQUIPMENT'
  | 'KEY_EVENT'
  | 'PLACE'
  | 'REQUIREMENT'
  | 'TWIST';

export type StoryFocus =
  | 'BALANCED'
  | 'CHARACTERS'
  | 'SCENARIO';

export type StorySection =
  | 'CHARACTERS'
  | 'COMMUNICATIONS'
  | 'ORGANIZATION'
  | 'SCENARIO'
  | 'UNIVERSE';

export type StripeInput = {
  secretKey: string;
  /** Without it, notifications are refused, and payments are found by asking Stripe. */
  webhookSecret?: string | null | undefined;
};

export type TaskKind =
  | 'ANSWER_CONTACT_REQUESTS'
  | 'ANSWER_INVITATION'
  | 'ANSWER_OFFER'
  | 'COMPLETE_REGISTRATION'
  | 'GIVE_WISHES'
  | 'PAY'
  | 'RATE_EVENT'
  | 'READ_MESSAGES'
  | 'READ_SHEET';

export type TeamMemberInput = {
  /** Narrows an organizer. Null gives every area. */
  areas?: Array<Area> | null | undefined;
  /** For the owner's eyes only. */
  notes?: string | null | undefined;
  role: TeamRole;
};

export type TeamRole =
  | 'GAME_MASTER'
  | 'ORGANIZER';

export type TemplateType =
  | 'INVITATION'
  | 'OTHER'
  | 'PRACTICAL'
  | 'REMINDER'
  | 'THANKS'
  | 'WELCOME';

/** Only the fields given change. Changing the provider or its address erases the stored key. */
export type UpdateAiSettingsInput = {
  /** Null erases it. */
  apiKey?: string | null | undefined;
  baseUrl?: string | null | undefined;
  contextTokens?: number | null | undefined;
  dailyCredits?: number | null | undefined;
  maxTokens?: number | null | undefined;
  model?: string | null | undefined;
  provider?: AiProvider | null | undefined;
  requestsPerMinute?: number | null | undefined;
  temperature?: number | null | undefined;
  timeoutSeconds?: number | null | undefined;
};

/** Only the fields given change. */
export type UpdateCharacterInput = {
  background?: string | null | undefined;
  contentTags?: Array<string> | null | undefined;
  costume?: string | null | undefined;
  description?: string | null | undefined;
  gender?: Gender | null | undefined;
  importance?: Importance | null | undefined;
  isForAdults?: boolean | null | undefined;
  isInWhoIsWho?: boolean | null | undefined;
  isPublic?: boolean | null | undefined;
  isRequired?: boolean | null | undefined;
  kind?: CharacterKind | null | undefined;
  masterNotes?: string | null | undefined;
  motivations?: Array<string> | null | undefined;
  name?: string | null | undefined;
  /** A picture uploaded to this event. */
  portraitId?: string | null | undefined;
  secrets?: Array<string> | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
  /** A member of the team. */
  writerId?: string | null | undefined;
  writingStatus?: WritingStatus | null | undefined;
};

/** Only the fields given change. A list replaces the former one. */
export type UpdateDocumentInput = {
  audience?: DocumentAudience | null | undefined;
  characterIds?: Array<string> | null | undefined;
  factionIds?: Array<string> | null | undefined;
  holderId?: string | null | undefined;
  isHeldBack?: boolean | null | undefined;
  kind?: DocumentKind | null | undefined;
  masterNotes?: string | null | undefined;
  placeId?: string | null | undefined;
  text?: string | null | undefined;
  tierIds?: Array<string> | null | undefined;
  title?: string | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

/** Only the fields given change. Null clears an optional one. */
export type UpdateEventInput = {
  cancellationPolicy?: string | null | undefined;
  /** Needs the PARTICIPANTS area. When absent, it moves with `eventDate`. */
  changesDeadline?: string | null | undefined;
  /** At most 30. */
  contentWarnings?: Array<string> | null | undefined;
  description?: string | null | undefined;
  difficulty?: Level | null | undefined;
  durationHours?: number | null | undefined;
  equipmentProvided?: string | null | undefined;
  eventDate?: string | null | undefined;
  freeCancellationHours?: number | null | undefined;
  hasWaitingList?: boolean | null | undefined;
  location?: string | null | undefined;
  maxParticipants?: number | null | undefined;
  minParticipants?: number | null | undefined;
  /** 1 to 99. Those already registered are flagged, not cancelled. */
  minimumAge?: number | null | undefined;
  /** Tells every registrant if this edit changes the date, the duration or the place. Default false. */
  notifyRegistrants?: boolean | null | undefined;
  offersPaused?: boolean | null | undefined;
  /** Existing registrations keep their price. It cannot change while the event has tiers. */
  priceCents?: number | null | undefined;
  /** When absent, it moves with `eventDate`, and is dropped if that would close registration. */
  registrationDeadline?: string | null | undefined;
  /** Going back to FIRST_COME serves the pending candidates in order of arrival. */
  registrationMode?: RegistrationMode | null | undefined;
  /** These four need the PARTICIPANTS area. An opening that is absent and still ahead moves with `eventDate`. */
  registrationOpensAt?: string | null | undefined;
  /** 1 to 365. Needs the HEALTH area. */
  sensitiveRetentionDays?: number | null | undefined;
  specialRequirements?: string | null | undefined;
  /** CANCELLED mails every registrant. Only the owner reinstates. COMPLETED needs a start in the past. */
  status?: EventStatus | null | undefined;
  tags?: Array<string> | null | undefined;
  theme?: string | null | undefined;
  timeZone?: string | null | undefined;
  title?: string | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
  visibility?: Visibility | null | undefined;
};

/** Only the fields given change. */
export type UpdateFactionInput = {
  description?: string | null | undefined;
  isPublic?: boolean | null | undefined;
  /** Replaces all the members. */
  members?: Array<MembershipInput> | null | undefined;
  membersText?: string | null | undefined;
  name?: string | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

/** Only the fields given change. */
export type UpdateGamePhaseInput = {
  brief?: string | null | undefined;
  /** Replaces them all. */
  characterIds?: Array<string> | null | undefined;
  day?: number | null | undefined;
  description?: string | null | undefined;
  durationMinutes?: number | null | undefined;
  /** Registrations. Replaces them all. */
  excusedIds?: Array<string> | null | undefined;
  placeId?: string | null | undefined;
  startTime?: string | null | undefined;
  title?: string | null | undefined;
  type?: PhaseType | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

/** Only the fields given change. */
export type UpdateIntrigueInput = {
  description?: string | null | undefined;
  importance?: Importance | null | undefined;
  /** Replaces all the parts. */
  parts?: Array<IntriguePartInput> | null | undefined;
  phases?: Array<string> | null | undefined;
  resolution?: string | null | undefined;
  title?: string | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

/** Only the fields given change. */
export type UpdateMessageTemplateInput = {
  audiences?: Array<RecipientType> | null | undefined;
  content?: string | null | undefined;
  sendBeforeDays?: number | null | undefined;
  title?: string | null | undefined;
  type?: TemplateType | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

/** Only the fields given change. Null or a blank clears an optional one. */
export type UpdateProfileInput = {
  address?: string | null | undefined;
  bio?: string | null | undefined;
  birthDate?: string | null | undefined;
  dietaryRestrictions?: string | null | undefined;
  emergencyContactName?: string | null | undefined;
  emergencyContactPhone?: string | null | undefined;
  experienceLevel?: Level | null | undefined;
  firstName?: string | null | undefined;
  healthConsent?: boolean | null | undefined;
  larpExperience?: string | null | undefined;
  lastName?: string | null | undefined;
  /** With its country code, or as written in France, Belgium or Switzerland. */
  phone?: string | null | undefined;
  /** Giving a consent records its date; giving it again keeps that date. */
  photoConsent?: boolean | null | undefined;
  profileVisibility?: ProfileVisibility | null | undefined;
  pronouns?: string | null | undefined;
  specialNeeds?: string | null | undefined;
  /** Unique: 3 to 30 letters, digits, dots, hyphens or underscores. */
  username?: string | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

/** Only the fields given change. */
export type UpdatePromptTemplateInput = {
  estimatedTokens?: number | null | undefined;
  isActive?: boolean | null | undefined;
  text?: string | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

/** Only the fields given change. The two characters cannot: their texts would reach the wrong sheet. */
export type UpdateRelationshipInput = {
  description?: string | null | undefined;
  isSecret?: boolean | null | undefined;
  textA?: string | null | undefined;
  textB?: string | null | undefined;
  type?: RelationshipType | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

/** Only the fields given change. */
export type UpdateReminderInput = {
  daysBefore?: number | null | undefined;
  isAutomated?: boolean | null | undefined;
  message?: string | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

/** Only the fields given change. Null clears a contact detail. */
export type UpdateSiteInput = {
  /** Refused to a superadmin who has no second factor of their own. */
  adminsNeedSecondFactor?: boolean | null | undefined;
  contactPhone?: string | null | undefined;
  isCreationOpen?: boolean | null | undefined;
  isSignUpOpen?: boolean | null | undefined;
  isUnderMaintenance?: boolean | null | undefined;
  legalNotice?: string | null | undefined;
  maintenanceMessage?: string | null | undefined;
  /** 1 to 1,000. */
  monthlyEventQuota?: number | null | undefined;
  name?: string | null | undefined;
  openingHours?: string | null | undefined;
  postalAddress?: string | null | undefined;
  privacyPolicy?: string | null | undefined;
  supportEmail?: string | null | undefined;
};

/** Only the fields given change. */
export type UpdateStoryEntryInput = {
  description?: string | null | undefined;
  significance?: string | null | undefined;
  title?: string | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

/** Only the fields given change. Null clears an optional one. */
export type UpdateTierInput = {
  accessCode?: string | null | undefined;
  description?: string | null | undefined;
  name?: string | null | undefined;
  nextPriceAt?: string | null | undefined;
  nextPriceCents?: number | null | undefined;
  opensAt?: string | null | undefined;
  priceCents?: number | null | undefined;
  quota?: number | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

/** Only the fields given change. */
export type UpdateUniverseInput = {
  ambiance?: string | null | undefined;
  atmosphere?: string | null | undefined;
  context?: string | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
  worldbuilding?: string | null | undefined;
};

export type UserFilter = {
  activeSince?: string | null | undefined;
  createdFrom?: string | null | undefined;
  createdTo?: string | null | undefined;
  /** Not seen from that day on. It includes those who never signed in. */
  idleSince?: string | null | undefined;
  kind?: UserKind | null | undefined;
  /** PLAYER means those who have no other role. */
  role?: Role | null | undefined;
  /** Each word must be in the name, the address or the username. */
  search?: string | null | undefined;
  status?: UserStatus | null | undefined;
};

export type UserKind =
  /** Managed by a guardian, with no address. */
  | 'CHILD'
  | 'CLAIMED'
  /** A record made by an event's team. */
  | 'UNCLAIMED';

export type UserOrder =
  | 'LAST_ACTIVE'
  | 'NAME'
  | 'NEWEST';

export type UserStatus =
  | 'ACTIVE'
  /** Deactivated by its owner, who alone can come back. */
  | 'INACTIVE'
  /** The address is not verified yet. */
  | 'PENDING'
  | 'SUSPENDED';

export type Visibility =
  /** For the team, invitees and registrants only. Also serves as a draft. */
  | 'PRIVATE'
  /** Listed. */
  | 'PUBLIC'
  /** Unlisted, open to signed-in users who hold the link. */
  | 'RESTRICTED';

/** Only the lists given change. */
export type WishesInput = {
  avoided?: Array<string> | null | undefined;
  /** Characters and factions, best first. At most 100. In both lists, those that the viewer may not see stay. */
  choiceIds?: Array<string> | null | undefined;
  /** At most 20 names. */
  friends?: Array<string> | null | undefined;
  /** Not OPEN. */
  genders?: Array<Gender> | null | undefined;
  refusalIds?: Array<string> | null | undefined;
  themes?: Array<string> | null | undefined;
  /** The version that the edit started from. When given and stale, the edit gets CONFLICT. */
  version?: number | null | undefined;
};

export type WritingStatus =
  | 'DONE'
  | 'IN_PROGRESS'
  | 'TO_REVIEW'
  | 'TO_WRITE';
