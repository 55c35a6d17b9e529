mod dates;
mod splitting;
