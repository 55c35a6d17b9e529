// The engine's rows and audit rows, as somebody would keep them in SQLite.

export const NO_END = Number.MAX_SAFE_INTEGER;

export const TABLES = `
  create table facts (id integer primary key, subject text, predicate text, object text,
                      valid_from integer, valid_to integer, sys_from integer, sys_to integer);
  create index by_key on facts (subject, predicate, sys_to, valid_from);
  create table audit (winner integer, loser integer, at integer);`;

export const SQL = {
  overlapping: `select id, object, valid_from, valid_to from facts
    where subject = ? and predicate = ? and sys_to = ${String(NO_END)} and valid_from < ? and valid_to > ?`,
  close: "update facts set sys_to = ? where id = ?",
  insert: `insert into facts values (null, ?, ?, ?, ?, ?, ?, ${String(NO_END)})`,
  audit: "insert into audit values (last_insert_rowid(), ?, ?)",
  asOf: `select object from facts where subject = ?1 and predicate = ?2
    and sys_to > ?4 and valid_from <= ?3 and valid_to > ?3 and sys_from <= ?4 limit 1`,
};

/** A row of `overlapping`. */
export type Loser = [id: number, object: string, from: number, to: number];
