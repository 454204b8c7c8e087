import type { Context, Transaction } from '../../../kernel/context.js';
import { newId } from '../../../kernel/rows.js';
import { lockUser, RateLimit, type User } from '../../accounts/index.js';
import { StoredFile, toSquareImage, type Upload } from '../../files/index.js';
import { Profile } from './profile.entity.js';
import { ensureProfile } from './update-profile.js';

const AVATAR_SIDE = 256;
const uploads = new RateLimit('avatar', 30, 60);

export async function removeAvatar(tx: Transaction): Promise<User> {
  const user = await lockUser(tx, tx.requireViewer().id);
  const { avatarId } = await ensureProfile(tx, user.id);
  if (avatarId) await tx.db.delete(StoredFile, avatarId);
  return user;
}

export async function setAvatar(ctx: Context, upload: Upload): Promise<void> {
  await uploads.enforce(ctx, ctx.requireViewer().id);
  const bytes = await toSquareImage(ctx, upload, AVATAR_SIDE);
  await ctx.transaction(async (tx) => {
    const { id: userId } = await removeAvatar(tx);
    const id = newId();
    await tx.db.insert(StoredFile, {
      id,
      ownerId: userId,
      contentType: 'image/webp',
      bytes,
      createdAt: tx.now,
    });
    await tx.db.update(Profile, { userId }, { avatarId: id });
  });
}
