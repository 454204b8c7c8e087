import type { Context, Transaction } from '../../../kernel/context.js';
import type { ImageShape } from '../../../kernel/ports.js';
import { lockUser, RateLimit, type User } from '../../accounts/index.js';
import { reencodeImage, StoredFile, storeFile, type Upload } from '../../files/index.js';
import { Profile } from './profile.entity.js';
import { ensureProfile } from './update-profile.js';

const AVATAR: ImageShape = { width: 256, height: 256, format: 'webp' };
const uploads = new RateLimit('avatar', 30, 60);

export async function removeAvatar(tx: Transaction): Promise<User> {
  const user = await lockUser(tx, tx.requireViewer().id);
  const { avatarId } = await ensureProfile(tx, user.id);
  if (avatarId) await tx.db.delete(StoredFile, avatarId);
  return user;
}

export async function setAvatar(ctx: Context, upload: Upload): Promise<void> {
  await uploads.enforce(ctx, ctx.requireViewer().id);
  const image = await reencodeImage(ctx, upload, AVATAR);
  await ctx.transaction(async (tx) => {
    const { id: userId } = await removeAvatar(tx);
    await tx.db.update(Profile, { userId }, { avatarId: await storeFile(tx, { ownerId: userId }, image) });
  });
}
