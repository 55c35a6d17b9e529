create table accounts (id serial primary key, owner varchar(20) not null unique, balance numeric(10,2) default 0 check (balance >= 0));
create table payments (account int references accounts on delete cascade, amount decimal(10,2), day date);
insert into accounts (owner, balance) values ('ada', 80.25), ('bo', 50);
-- Session A
begin; select a.id, balance from accounts a where owner like 'a%' order by 1 limit 1 for update;
savepoint s; insert into payments select id, :balance / 3, '2024-03-01' from accounts returning amount;
-- Session B
insert into accounts (owner) values ('ada') on conflict (owner) do update set balance = accounts.balance + 1;
select owner, sum(amount) from accounts left join payments p on p.account = id group by owner having count(*) > 0;
-- Session A
rollback to s; delete from accounts where not exists (select 1 from payments where account = id); commit;
