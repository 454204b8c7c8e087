import { counted, listOf } from '../../../../kernel/french.js';
import { escapeMarkdown } from '../../../story/index.js';
import type { Draft } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import type { Desk } from '../engine/desk.js';
import { nth } from '../engine/dice.js';
import { bullets, phraseOf, sentences } from '../engine/grammar.js';
import { entriesOf, textOf } from '../engine/read-game.js';
import { PLACE_ROLES } from '../genres/genre.js';
import { BACKSTAGE, EQUIPMENT, PLACE_USES, REQUIREMENTS, SPARE_PLACE_USES } from '../texts/logistics.js';
import { entryDraft, newEntries } from './entries.js';
import type { Titled } from '../texts/titled.js';

const PLAYERS_PER_ORGANISER = 10;
const SMALLEST_ASSEMBLY = 5;
const MOST_CITED = 4;

function placeDrafts(desk: Desk, count: number): Draft[] {
  const { game, genre, hasCrisis, say } = desk;
  const written = textOf(
    game.INTRIGUE,
    game.PART,
    game.ENTRY,
    game.FACTION,
    game.CHARACTER,
    game.RELATIONSHIP,
  );
  const nounOf = ([title]: Titled): string => phraseOf(title, '').replace(/^(?:les? |la |l’)/, '');
  const isNamedIn = (text: string, place: Titled): boolean =>
    [' ', '’'].some((before) => text.includes(before + nounOf(place)));
  // The team's own places already hold the roles.
  const main = hasCrisis || entriesOf(game, 'PLACE').length === 0 ? Object.values(genre.places) : [];
  const fresh = newEntries(desk, [...main, ...genre.otherPlaces, BACKSTAGE]);
  // A place that the story already names is made whatever the count.
  const named = fresh.filter((place) => isNamedIn(written, place));
  const chosen = [...new Set([...named, ...fresh])].slice(0, Math.max(count, named.length));
  return chosen.map((place, index) => {
    const role = PLACE_ROLES.find((one) => genre.places[one] === place);
    const intrigues = [...game.INTRIGUE]
      .filter((row) => isNamedIn(textOf(new Map([row])), place))
      .slice(0, MOST_CITED)
      .map(([, { title }]) => say('« <title> »', { title: escapeMarkdown(title) }));
    const significance = sentences(
      say(
        role && (hasCrisis || role !== 'scene')
          ? PLACE_USES[role]
          : place === BACKSTAGE
            ? 'Personne n’y joue, et personne n’y est dérangé.'
            : nth(SPARE_PLACE_USES, index),
      ),
      intrigues.length > 0 && say('On y joue notamment <titles>.', { titles: listOf(intrigues) }),
    );
    return entryDraft(desk, 'PLACE', place, {}, significance);
  });
}

export function writePlaces(desk: Desk, { count }: StepOf<'PLACES'>): Draft[] {
  const { game, hasCrisis, say } = desk;
  const { playerCount, durationHours, contentWarnings, minimumAge } = game.facts;
  const props = [...game.INTRIGUE.values()].flatMap(({ title, description }) => {
    const [, list] = /\*\*À préparer\.\*\* (.*)/.exec(description ?? '') ?? [];
    return list ? [`**${escapeMarkdown(title)}${/[.?!…]$/.test(title) ? '' : '.'}** ${list}`] : [];
  });
  const slots = {
    props: bullets(props.slice(0, 40)),
    players: counted(playerCount, 'personne'),
    team: counted(1 + Math.ceil(playerCount / PLAYERS_PER_ORGANISER), 'personne'),
    warnings:
      contentWarnings.length > 0
        ? say('les thèmes annoncés (<list>)', { list: escapeMarkdown(contentWarnings.join(', ')) })
        : 'les thèmes sensibles du jeu',
  };
  const equipment = [
    ...(hasCrisis ? [EQUIPMENT.stake, EQUIPMENT.ballots] : []),
    ...(props.length > 0 ? [EQUIPMENT.props] : []),
    ...(hasCrisis || entriesOf(game, 'EQUIPMENT').length === 0 ? [EQUIPMENT.money] : []),
  ];
  const usual = [
    REQUIREMENTS.team,
    REQUIREMENTS.safety,
    durationHours >= 16 ? REQUIREMENTS.lodging : REQUIREMENTS.drinks,
  ];
  const requirements = [
    // A team that has listed its own needs has counted its members too.
    ...(entriesOf(game, 'REQUIREMENT').length === 0 ? usual : []),
    ...(hasCrisis && game.CHARACTER.size > 0 && game.CHARACTER.size < SMALLEST_ASSEMBLY
      ? [REQUIREMENTS.voters]
      : []),
    ...(minimumAge !== null && minimumAge < 18 ? [REQUIREMENTS.minors] : []),
  ];
  return [
    ...placeDrafts(desk, count),
    ...newEntries(desk, equipment).map((one) => entryDraft(desk, 'EQUIPMENT', one, slots)),
    ...newEntries(desk, requirements).map((one) => entryDraft(desk, 'REQUIREMENT', one, slots)),
  ];
}
