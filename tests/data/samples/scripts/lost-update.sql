create table facts (id int primary key, name text unique, evidence int not null, kept bool);
insert into facts values (1, 'tea', 1, true), (2, 'it''s milk', 2, null);
begin; select evidence from facts where id = 1; -- T1
begin isolation level repeatable read; select count(*), max(evidence) as top from facts; -- T2
update facts set evidence = :evidence + 1 where id in (1, 3) and not kept is null; -- T1 counts a source
update facts set evidence = -:top * 2 % 7 where name <> 'x' or id >= 2; -- T2 waits here
commit; -- T1
/* a comment */ delete from facts where id / 2 = 1; commit; -- T2
insert into facts (id, evidence) values (3, 0); select * from facts order by 2 desc nulls last; -- either
