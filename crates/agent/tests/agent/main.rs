mod episodes;
mod free_text;
mod game;
mod gates;
mod grader;
mod mcnemar;
mod supersede;
mod timeline;
