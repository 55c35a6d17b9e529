select step, session, statement, postgresql, palimpsest,
  case when postgresql <> palimpsest then 'differs' else '' end as note from results order by step;
do $$ begin perform dblink_cancel_query(who), dblink_disconnect(who) from unnest(dblink_get_connections()) who; end $$;
drop schema :scratch cascade;
