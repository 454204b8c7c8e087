import pg from 'pg';

/** Runs `work` while each SQL statement passes through `rewrite` on its way to the database. */
export async function interceptingSql(rewrite: (sql: string, values) => string, work) {
  const { query } = pg.Client.prototype;
  const spy = jest.spyOn(pg.Client.prototype, 'query').mockImplementation(function (sql, ...rest) {
    return query.call(this, typeof sql === 'string' ? rewrite(sql, rest[0]) : sql, ...rest);
  });
  try {
    return await work();
  } finally {
    spy.mockRestore();
  }
}
