import { GraphQLLocalDate } from 'graphql-scalars';
import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { User } from '../../accounts/index.js';
import { type Level, LevelEnum } from '../../events/index.js';
import { signedFilePath } from '../../files/index.js';
import { removeAvatar } from './avatar.js';
import { BLANK_PROFILE, type ProfileVisibility, ProfileVisibilityEnum } from './profile.entity.js';
import { UpdateProfileInput } from './profile.inputs.js';
import { loadHealth, loadPresentation, loadProfile } from './profile.loaders.js';
import { updateProfile } from './update-profile.js';

type Text = string | null | undefined;
type Instant = Date | null | undefined;

const NULLABLE = { nullable: true };

@Resolver(() => User)
export class ProfileResolver {
  @Mutation(() => User)
  updateProfile(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => UpdateProfileInput) input: UpdateProfileInput,
  ): Promise<User> {
    return ctx.transaction((tx) => updateProfile(tx, input));
  }

  @Mutation(() => User)
  removeAvatar(@Ctx() ctx: RequestContext): Promise<User> {
    return ctx.transaction(removeAvatar);
  }

  @FieldResolver(() => String, NULLABLE)
  async avatarUrl(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<Text> {
    const avatarId = (await loadPresentation(ctx, id))?.avatarId;
    return avatarId && signedFilePath(ctx, avatarId);
  }

  @FieldResolver(() => ProfileVisibilityEnum, NULLABLE)
  async profileVisibility(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<ProfileVisibility> {
    return ((await loadProfile(ctx, id)) ?? BLANK_PROFILE).profileVisibility;
  }

  @FieldResolver(() => LevelEnum, NULLABLE)
  async experienceLevel(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<Level> {
    return ((await loadProfile(ctx, id)) ?? BLANK_PROFILE).experienceLevel;
  }

  @FieldResolver(() => String, NULLABLE)
  async username(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<Text> {
    return (await loadPresentation(ctx, id))?.username;
  }

  @FieldResolver(() => String, NULLABLE)
  async pronouns(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<Text> {
    return (await loadPresentation(ctx, id))?.pronouns;
  }

  @FieldResolver(() => String, NULLABLE)
  async bio(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<Text> {
    return (await loadPresentation(ctx, id))?.bio;
  }

  @FieldResolver(() => String, NULLABLE)
  async phone(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<Text> {
    return (await loadProfile(ctx, id))?.phone;
  }

  @FieldResolver(() => String, NULLABLE)
  async address(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<Text> {
    return (await loadProfile(ctx, id))?.address;
  }

  @FieldResolver(() => GraphQLLocalDate, NULLABLE)
  async birthDate(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<Text> {
    return (await loadProfile(ctx, id))?.birthDate;
  }

  @FieldResolver(() => String, NULLABLE)
  async emergencyContactName(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<Text> {
    return (await loadProfile(ctx, id))?.emergencyContactName;
  }

  @FieldResolver(() => String, NULLABLE)
  async emergencyContactPhone(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<Text> {
    return (await loadProfile(ctx, id))?.emergencyContactPhone;
  }

  @FieldResolver(() => String, NULLABLE)
  async larpExperience(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<Text> {
    return (await loadProfile(ctx, id))?.larpExperience;
  }

  @FieldResolver(() => Date, NULLABLE)
  async photoConsentAt(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<Instant> {
    return (await loadProfile(ctx, id))?.photoConsentAt;
  }

  @FieldResolver(() => Date, NULLABLE)
  async healthConsentAt(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<Instant> {
    return (await loadProfile(ctx, id))?.healthConsentAt;
  }

  @FieldResolver(() => String, NULLABLE)
  async dietaryRestrictions(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<Text> {
    return (await loadHealth(ctx, id))?.dietaryRestrictions;
  }

  @FieldResolver(() => String, NULLABLE)
  async specialNeeds(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<Text> {
    return (await loadHealth(ctx, id))?.specialNeeds;
  }
}
