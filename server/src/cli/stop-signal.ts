/** Resolves at the first Ctrl+C or termination request. Later ones are ignored: npm forwards its own copy. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });
}
