import { demoApi } from './demo.js';
import { EVENT_TITLE } from './routes.js';

type Row = { id: string };
type Game = Row & { title: string; characters: Row[]; intrigues: Row[]; myRegistration: Row };
type Found = { me: Row; events: { items: Game[] } };

/** Gives the way from a route to its address in a running demo. */
export async function demoAddresses(url: string): Promise<(route: string) => string> {
  async function read(mailbox: string, fields: string): Promise<{ me: Row; game: Game }> {
    const api = await demoApi(url, mailbox);
    const { data } = await api<Found>(`{ me { id } events { items { id title ${fields} } } }`);
    return { me: data.me, game: data.events.items.find(({ title }) => title === EVENT_TITLE)! };
  }

  const { game } = await read('orga', 'characters { id } intrigues { id }');
  const player = await read('joueur1', 'myRegistration { id }');
  const rows: Record<string, Row> = {
    ':id': game,
    ':character': game.characters[0],
    ':intrigue': game.intrigues[0],
    ':registration': player.game.myRegistration,
    ':user': player.me,
  };
  return (route) => route.replace(/:\w+/g, (name) => rows[name].id);
}
