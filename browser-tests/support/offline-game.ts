import { expect } from '@playwright/test';
import { demoApi } from './demo.js';

export const OWN = 'Vous avez éteint le fanal.';
export const CHILDS = 'Vous avez caché la longue-vue.';
export const COMMON = 'Le bac part à midi.';
export const OTHERS = 'Vous avez vendu la carte.';
export const HELD_BACK = 'La lettre est un faux.';
export const NOTE = 'À surveiller de près.';
export const BRIEF = 'Entrez en hurlant.';

type Seat = { id: string; user: { displayName: string } };
type Role = Seat & { roleId: string };

interface Game {
  id: string;
  first: Role;
  second: Role;
  /** The first player's. */
  child: Role;
  commonId: string;
  /** Runs a mutation as the event's owner. */
  run: (mutation: string) => Promise<string>;
}

/** Unlisted, and with accounts whose screens no other test reads: the demo is shared. */
export async function stageGame(url: string): Promise<Game> {
  const api = await demoApi(url, 'superadmin');
  async function run(mutation: string): Promise<string> {
    const { data, errors } = await api<{ done: { id: string } }>(`mutation { done: ${mutation} }`);
    expect(errors).toBeUndefined();
    return data.done.id;
  }
  const id = await run('createEvent(input: { title: "La Zone blanche", visibility: RESTRICTED }) { id }');
  const create = (what: string, input: string): Promise<string> =>
    run(`create${what}(eventId: "${id}", input: { ${input} }) { id }`);

  async function cast(mailbox: string, name: string, secret: string, childId?: string): Promise<Role> {
    const player = await demoApi(url, mailbox);
    const { data } = await player<{ register: Seat }>(
      `mutation ($childId: ID) { register(eventId: "${id}", childId: $childId) { id user { displayName } } }`,
      { childId },
    );
    const roleId = await create(
      'Character',
      `name: "${name}", secrets: ["${secret}"], masterNotes: "${NOTE}"`,
    );
    await run(`assignCharacter(characterId: "${roleId}", registrationId: "${data.register.id}") { id }`);
    return { ...data.register, roleId };
  }
  const first = await cast('joueur177', 'Maëlle', OWN);
  const second = await cast('joueur178', 'Gaspard', OTHERS);
  await run(`updateEvent(id: "${id}", input: { minimumAge: 8 }) { id }`);
  const parent = await demoApi(url, 'joueur177');
  const { data } = await parent<{ addChild: { id: string } }>(
    'mutation ($input: ChildInput!) { addChild(input: $input) { id } }',
    { input: { firstName: 'Lou', lastName: 'Petit', birthDate: `${new Date().getFullYear() - 12}-01-01` } },
  );
  const child = await cast('joueur177', 'Le Mousse', CHILDS, data.addChild.id);
  const commonId = await create(
    'Document',
    `title: "Accès", text: "${COMMON}", audience: PARTICIPANTS, masterNotes: "${NOTE}"`,
  );
  await create('Document', `title: "Lettre", text: "${HELD_BACK}", audience: PARTICIPANTS, isHeldBack: true`);
  await create(
    'GamePhase',
    `title: "La tempête", day: 1, startTime: "21:00", durationMinutes: 30, brief: "${BRIEF}"`,
  );
  await run(`publishSheets(eventId: "${id}") { __typename }`);
  return { id, first, second, child, commonId, run };
}
