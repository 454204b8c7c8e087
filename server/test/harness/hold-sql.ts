import { PreparingClient } from '../../src/adapters/database/preparing-client.js';

/** Runs `work` while the statements that match wait on their way to the database. It is given their list. */
export async function holdingSql(pattern: RegExp, work: (held: string[]) => Promise<void>) {
  const { query } = PreparingClient.prototype;
  const held = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const spy = jest.spyOn(PreparingClient.prototype, 'query').mockImplementation(function (
    statement,
    ...rest
  ) {
    const send = () => query.call(this, statement, ...rest);
    const sql = statement.text ?? statement;
    if (!pattern.test(sql)) return send();
    held.push(sql);
    return released.then(send);
  });
  try {
    await work(held);
  } finally {
    spy.mockRestore();
    release();
  }
}
