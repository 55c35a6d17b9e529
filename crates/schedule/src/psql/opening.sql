-- Plays a schedule on PostgreSQL, and prints each result beside Palimpsest's:
--
--   psql -f schedule.sql
--
-- It needs the dblink extension and a superuser, or else: -v conn='dbname=... user=... password=...'
-- It works in a schema of its own, which it drops at the end, even after an error.
\set ON_ERROR_STOP on
\set QUIET on
\encoding UTF8
set client_min_messages = warning;
set standard_conforming_strings = on;
\if :{?conn}
\else
select format('dbname=%L user=%L port=%s host=%L', current_database(), current_user, current_setting('port'),
  coalesce(nullif(trim(split_part(current_setting('unix_socket_directories'), ',', 1)), ''), 'localhost')) as conn \gset
\endif
select 'palimpsest_' || pg_backend_pid() as scratch \gset
create temp table results (step serial, session text, statement text, postgresql text, palimpsest text);

create procedure pg_temp.quietly(who text, sql text) language plpgsql as $$
begin perform dblink_exec(who, sql); end $$;

create procedure pg_temp.open(who text, conn text, scratch text, level text) language plpgsql as $$
begin
  perform dblink_connect(who, conn);
  perform dblink_exec(who, format('set search_path = %I; set default_transaction_isolation = %L;
    set standard_conforming_strings = on', scratch, level));
end $$;

create procedure pg_temp.send(who text, sql text) language plpgsql as $$
begin
  insert into results (session, statement) values (who, sql);
  perform dblink_send_query(who, sql) where dblink_is_busy(who) = 0;
end $$;

create procedure pg_temp.note(who text, theirs text, ours text) language plpgsql as $$
begin
  update results set postgresql = theirs, palimpsest = ours where session = who and palimpsest is null;
  insert into results select nextval('results_step_seq'), who, '(goes on)', theirs, ours where not found;
end $$;

-- Long enough for the waiter's one deadlock check to pass, as it does when a person types.
create procedure pg_temp.expect_wait(who text) language plpgsql as $$
begin
  perform pg_sleep(1.2);
  call pg_temp.note(who, case dblink_is_busy(who) when 1 then 'waits' else 'does not wait' end, 'waits');
end $$;

create procedure pg_temp.expect(who text, ours text, width int, ordered bool) language plpgsql as $$
declare theirs text := 'waits';
begin
  for tick in 1..300 loop
    exit when dblink_is_busy(who) = 0;
    perform pg_sleep(0.01);
  end loop;
  if dblink_is_busy(who) = 0 then
    begin
      execute (select format('select string_agg(line, '' '' order by %s) from (select row_number() over () as place,
          ''('' || concat_ws('', '', %s) || '')'' as line from dblink_get_result(%L) as r(%s)) lines',
          case when ordered then 'place' else 'line collate "C"' end, string_agg(format('coalesce(c%s, ''null'')', n), ', '),
          who, string_agg(format('c%s text', n), ', '))
        from generate_series(1, greatest(width, 1)) n) into theirs;
      theirs := case
        when width > 0 then coalesce(theirs, 'no rows')
        when theirs ~ '\d' then 'changed ' || substring(theirs from '(\d+)\)')
        when theirs = '(COMMIT)' then 'committed'
        when theirs = '(ROLLBACK)' then 'rolled back'
        when theirs = '(SET)' then 'level set'
        when theirs = '(SAVEPOINT)' then 'savepoint set'
        when theirs = '(RELEASE)' then 'savepoint released'
        when theirs = '(LOCK TABLE)' then 'locked'
        else 'begun' end;
    exception when others then theirs := 'error ' || sqlstate;
    end;
    perform * from dblink_get_result(who) as r(rest text);
  end if;
  call pg_temp.note(who, theirs, ours);
end $$;

create schema :scratch;
-- From here on, psql must get to the end. The calls are sent as one, so the first error stops them.
\set ON_ERROR_STOP off
create extension if not exists dblink schema :scratch;
select set_config('search_path', coalesce(min(extnamespace::regnamespace::text), ''), false)
  from pg_extension where extname = 'dblink' \gset

