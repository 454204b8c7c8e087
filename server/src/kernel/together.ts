/**
 * Runs independent steps of one transaction in one round trip. Unlike `Promise.all`, it fails only once all
 * have ended, so that no statement follows the rollback.
 */
export async function together<const Steps extends readonly unknown[]>(
  ...steps: Steps
): Promise<{ -readonly [Rank in keyof Steps]: Awaited<Steps[Rank]> }> {
  const failures: unknown[] = [];
  await Promise.all(
    steps.map((step) => Promise.resolve(step).catch((error: unknown) => failures.push(error))),
  );
  // The earliest is the cause: the others only found the transaction aborted.
  if (failures.length > 0) throw failures[0];
  return Promise.all(steps);
}
