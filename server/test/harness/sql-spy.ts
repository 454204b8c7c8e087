import { PreparingClient } from '../../src/adapters/database/preparing-client.js';

/** Runs `work` while each SQL statement passes through `rewrite` on its way to the database. */
export async function interceptingSql(rewrite: (sql: string, values) => string, work) {
  const { query } = PreparingClient.prototype;
  const spy = jest.spyOn(PreparingClient.prototype, 'query').mockImplementation(function (sql, ...rest) {
    return query.call(this, typeof sql === 'string' ? rewrite(sql, rest[0]) : sql, ...rest);
  });
  try {
    return await work();
  } finally {
    spy.mockRestore();
  }
}
