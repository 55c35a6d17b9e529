\set failed :ERROR

select step, session, statement, postgresql, palimpsest,
  case when postgresql <> palimpsest then 'differs' else '' end as note from results order by step;
do $$ begin perform dblink_cancel_query(who), dblink_disconnect(who) from unnest(dblink_get_connections()) who; end $$;
\set ON_ERROR_STOP on
drop schema :scratch cascade;
\if :failed
do $$ begin raise 'the schedule could not be played'; end $$;
\endif
