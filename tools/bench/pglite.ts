// PostgreSQL in wasm, with the same rows, audit rows and index as SQLite.

import type * as Module from "@electric-sql/pglite";
import { NO_END } from "./history-table.ts";
import type { Store } from "./stores.ts";
import type { Read, Write } from "./workloads.ts";

/** A call costs so much that most of the work is sent in bulk, through the same two functions. */
export interface Pglite {
  version: string;
  write: Store["write"];
  read(...read: Read): Promise<string | undefined>;
  writeInBulk(writes: Write[]): Promise<unknown>;
  readInBulk(reads: Read[]): Promise<(string | undefined)[]>;
  close(): Promise<void>;
}

const SCHEMA = `
  create table facts (id bigint generated always as identity primary key, subject text, predicate text, object text,
                      valid_from bigint, valid_to bigint, sys_from bigint, sys_to bigint);
  create index on facts (subject, predicate, sys_to, valid_from);
  create table audit (winner bigint, loser bigint, at bigint);
  -- The plans are made while the tables are empty, when a scan would look cheaper than the index.
  set enable_seqscan = off;
  set plan_cache_mode = force_generic_plan;

  create function put(s text, p text, o text, start bigint, finish bigint, now bigint) returns void language plpgsql as $$
  declare loser facts; losers bigint[] := '{}'; winner bigint;
  begin
    for loser in update facts set sys_to = now
      where subject = s and predicate = p and sys_to = ${String(NO_END)} and valid_from < finish and valid_to > start returning *
    loop
      losers := losers || loser.id;
      if loser.valid_from < start then
        insert into facts values (default, s, p, loser.object, loser.valid_from, start, now, ${String(NO_END)});
      end if;
      if finish < loser.valid_to then
        insert into facts values (default, s, p, loser.object, finish, loser.valid_to, now, ${String(NO_END)});
      end if;
    end loop;
    insert into facts values (default, s, p, o, start, finish, now, ${String(NO_END)}) returning id into winner;
    if losers <> '{}' then insert into audit select winner, unnest(losers), now; end if;
  end $$;

  create function as_of(s text, p text, valid bigint, known bigint) returns text stable language plpgsql as $$
  begin
    return (select object from facts where subject = s and predicate = p
      and sys_to > known and valid_from <= valid and valid_to > valid and sys_from <= known limit 1);
  end $$;

  prepare put_one as select put($1, $2, $3, $4, $5, $6);
  prepare read_one as select as_of($1, $2, $3, $4) as object;`;

const ELEMENTS = "from jsonb_array_elements($1::jsonb) as item";

export async function loadPglite(): Promise<Pglite> {
  const { PGlite } = (await import(`${location.origin}/node_modules/@electric-sql/pglite/dist/index.js`)) as typeof Module;
  const db = await PGlite.create();
  await db.exec(SCHEMA);
  const finite = (values: (string | number)[]): (string | number)[] => values.map((value) => (value === Infinity ? NO_END : value));
  // One message for each operation. `query` would send several, and parse the statement again.
  const execute = async (name: string, values: (string | number)[]): Promise<string | undefined> => {
    const [result] = await db.exec(`execute ${name}('${finite(values).join("', '")}')`);
    return (result?.rows[0]?.object as string | null | undefined) ?? undefined;
  };
  const inBulk = async (call: string, items: (string | number)[][]): Promise<(string | undefined)[]> => {
    const { rows } = await db.query<{ object: string | null }>(`select ${call} as object ${ELEMENTS}`, [items.map(finite)]);
    return rows.map(({ object }) => object ?? undefined);
  };
  const { rows } = await db.query<{ server_version: string }>("show server_version");
  return {
    version: rows[0]?.server_version ?? "",
    write: (...write) => execute("put_one", write),
    read: (...read) => execute("read_one", read),
    writeInBulk: (writes) => inBulk("put(item->>0, item->>1, item->>2, (item->>3)::bigint, (item->>4)::bigint, (item->>5)::bigint)", writes),
    readInBulk: (reads) => inBulk("as_of(item->>0, item->>1, (item->>2)::bigint, (item->>3)::bigint)", reads),
    close: () => db.close(),
  };
}
