mod every_policy;
mod ledger_and_recall;
mod ledger_tuned;
mod rewrite;
mod trace;
