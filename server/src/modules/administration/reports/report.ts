import { GraphQLLocalDate } from 'graphql-scalars';
import { Field, Float, Int, ObjectType } from 'type-graphql';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';

const StepEnum = graphqlEnum('ReportStep', ['DAY', 'WEEK', 'MONTH']);

@ObjectType()
export class ReportFigures {
  @Field(() => GraphQLLocalDate) from!: string;
  @Field(() => GraphQLLocalDate) to!: string;
  @Field(() => Int) signUps!: number;
  @Field(() => Int) eventsCreated!: number;
  @Field(() => Int) eventsHeld!: number;
  @Field(() => Int) eventsCancelled!: number;
  @Field(() => Int) seatsOffered!: number;
  @Field(() => Int) seatsTaken!: number;
  @Field(() => Float, { nullable: true }) fillRate!: number | null;
  @Field(() => Int) registrations!: number;
  @Field(() => Int) cancellations!: number;
  @Field(() => Int) messages!: number;
  @Field(() => Int) aiRequests!: number;
  @Field(() => Int) aiCredits!: number;
  @Field(() => Float) receivedCents!: number;
  @Field(() => Float) refundedCents!: number;
}

@ObjectType()
export class Report {
  @Field(() => StepEnum) step!: keyof typeof StepEnum;
  @Field(() => ReportFigures) total!: ReportFigures;
  @Field(() => [ReportFigures]) periods!: ReportFigures[];
}
