mod archive;
mod json;
mod limits;
mod padding;
mod pasted;
mod real_files;
mod support;
