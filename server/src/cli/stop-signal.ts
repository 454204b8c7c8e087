const STOP_WITHIN_SECONDS = 30;

function giveUp(): never {
  console.error(
    `Arrêt forcé après ${STOP_WITHIN_SECONDS} secondes : une tâche ou la base de données ne répond pas. Les tâches interrompues reprendront au prochain démarrage.`,
  );
  process.exit(1);
}

/** Resolves at the first Ctrl+C or termination request. Later ones are ignored: npm forwards its own copy. */
export async function stopSignal(): Promise<void> {
  await new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, resolve);
  });
  setTimeout(giveUp, STOP_WITHIN_SECONDS * 1_000).unref();
}
