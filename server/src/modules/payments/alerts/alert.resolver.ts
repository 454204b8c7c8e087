import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { loadRegistration, Registration } from '../../registrations/index.js';
import { loadCheckouts } from '../checkouts/checkout.entity.js';
import { PaymentAlert } from './alert.entity.js';
import { describeAlert, dismissAlert, loadAlerts } from './alerts.js';

@Resolver(() => GameEvent)
export class EventAlertsResolver {
  @Mutation(() => GameEvent)
  dismissPaymentAlert(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => dismissAlert(tx, id));
  }

  @FieldResolver(() => [PaymentAlert], { nullable: true })
  paymentAlerts(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<PaymentAlert[]> {
    return loadAlerts(ctx, id);
  }
}

@Resolver(() => PaymentAlert)
export class AlertResolver {
  @FieldResolver(() => String)
  async text(@Root() alert: PaymentAlert, @Ctx() ctx: RequestContext): Promise<string | undefined> {
    const checkout = (await loadCheckouts(ctx, alert.registrationId)).find(
      ({ id }) => id === alert.checkoutId,
    );
    return checkout && describeAlert(alert, checkout);
  }

  @FieldResolver(() => Registration)
  registration(
    @Root() { registrationId }: PaymentAlert,
    @Ctx() ctx: RequestContext,
  ): Promise<Registration | null> {
    return loadRegistration(ctx, registrationId);
  }
}
