import { GraphQLLocalDate } from 'graphql-scalars';
import { Arg, Args, ArgsType, Ctx, Field, Query, Resolver } from 'type-graphql';
import type { SheetCell } from '../../../kernel/ports.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { ExportedFile, FormatEnum, writeExport } from '../../transfer/index.js';
import { readReport } from './read-report.js';
import { Report, type ReportFigures } from './report.js';

@ArgsType()
class PeriodArgs {
  @Field(() => GraphQLLocalDate) from!: string;
  @Field(() => GraphQLLocalDate) to!: string;
}

const TITLES: Record<Exclude<keyof ReportFigures, 'from' | 'to'>, string> = {
  signUps: 'Comptes créés',
  eventsCreated: 'Événements créés',
  eventsHeld: 'Événements à l’affiche',
  eventsCancelled: 'Événements annulés',
  seatsOffered: 'Places proposées',
  seatsTaken: 'Places prises',
  fillRate: 'Remplissage (%)',
  registrations: 'Inscriptions',
  cancellations: 'Annulations',
  messages: 'Messages',
  aiRequests: 'Demandes à Ultimate AI',
  aiCredits: 'Crédits IA',
  receivedCents: 'Encaissé',
  refundedCents: 'Remboursé',
};

function cellsOf(figures: ReportFigures): SheetCell[] {
  const rounded = {
    ...figures,
    fillRate: figures.fillRate && Math.round(10 * figures.fillRate) / 10,
    receivedCents: { cents: figures.receivedCents },
    refundedCents: { cents: figures.refundedCents },
  };
  return (Object.keys(TITLES) as (keyof typeof TITLES)[]).map((name) => rounded[name]);
}

@Resolver()
export class ReportResolver {
  @Query(() => Report)
  report(@Ctx() ctx: RequestContext, @Args(() => PeriodArgs) { from, to }: PeriodArgs): Promise<Report> {
    return readReport(ctx, from, to);
  }

  @Query(() => ExportedFile)
  async reportFile(
    @Ctx() ctx: RequestContext,
    @Args(() => PeriodArgs) { from, to }: PeriodArgs,
    @Arg('format', () => FormatEnum, { defaultValue: 'XLSX' }) format: keyof typeof FormatEnum,
  ): Promise<ExportedFile> {
    const { periods, total } = await readReport(ctx, from, to);
    const rows = [
      ['Du', 'Au', ...Object.values(TITLES)],
      ...periods.map((period) => [{ day: period.from }, { day: period.to }, ...cellsOf(period)]),
      ['Total', null, ...cellsOf(total)],
    ];
    return writeExport(ctx, rows, { name: `Rapport ${from} ${to}`, format });
  }
}
