#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    palimpsest_parser_checks::answers(bytes);
});
