mod every_policy;
mod ledger_and_recall;
mod rewrite;
