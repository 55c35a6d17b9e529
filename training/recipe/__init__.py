"""Tunes a language model on Palimpsest's tasks. `docs/tuning.md` is the manual."""
