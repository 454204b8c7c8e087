import { Field, ObjectType } from 'type-graphql';
import { counted, typeset } from '../../kernel/french.js';
import { graphqlEnum } from '../../kernel/graphql-enum.js';
import { PriorityEnum } from '../../kernel/priority.js';
import { type GameEvent, hasStarted, isOver } from '../events/index.js';
import { daysRemaining, participationRate } from './figures.js';

const KindEnum = graphqlEnum('RecommendationKind', ['MARKETING', 'PREPARATION', 'CONTENT', 'IMPROVEMENT']);

@ObjectType()
export class Recommendation {
  @Field(() => KindEnum) kind!: keyof typeof KindEnum;
  @Field(() => PriorityEnum) priority!: keyof typeof PriorityEnum;
  @Field(() => String) title!: string;
  @Field(() => String) text!: string;
}

export function recommend(event: GameEvent, now: Date): Recommendation[] {
  if (event.status === 'CANCELLED' || isOver(event, now)) return [];
  const isAhead = !hasStarted(event, now);
  const rate = participationRate(event);
  const days = daysRemaining(event, now);
  const tips: Recommendation[] = [];
  if (isAhead && rate !== null && rate < 50) {
    tips.push({
      kind: 'MARKETING',
      priority: 'HIGH',
      title: 'Augmenter la visibilité',
      text: 'Moins de la moitié des places sont prises : partagez la page avec vos joueurs.',
    });
  }
  if (isAhead && days !== null && days >= 1 && days <= 7) {
    tips.push({
      kind: 'PREPARATION',
      priority: 'HIGH',
      title: 'Finaliser les préparatifs',
      text: `Le jeu commence dans ${counted(days, 'jour')} : vérifiez les fiches et envoyez les informations pratiques.`,
    });
  }
  if (event.difficulty === 'BEGINNER') {
    tips.push({
      kind: 'CONTENT',
      priority: 'MEDIUM',
      title: 'Ressources pour débutants',
      text: 'Ce jeu accueille des débutants : expliquez comment il se déroule et ce qu’il faut apporter.',
    });
  }
  tips.push({
    kind: 'IMPROVEMENT',
    priority: 'MEDIUM',
    title: 'Enrichir le contenu',
    text: 'Une image, une description vivante et quelques personnages publics donnent envie de jouer.',
  });
  return tips.map((tip) => ({ ...tip, text: typeset(tip.text) }));
}
