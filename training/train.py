"""Runs the stages of a configuration in turn, and goes on where an earlier call stopped."""

import argparse
from pathlib import Path

from recipe import config, exams, export, reinforced, supervised
from recipe.engine import Engine
from recipe.workshop import Workshop


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("config", type=Path, help="a TOML file, such as training/notes.toml")
    parser.add_argument("--out", type=Path, required=True, help="the run's folder")
    parser.add_argument("--palimpsest", type=Path, default="palimpsest", help="the command")
    parser.add_argument("--data", type=Path, help="the folder of the public data sets")
    parser.add_argument("--model", help="another base model, by its name on Hugging Face")
    given = parser.parse_args()
    settings = config.load(given.config)
    settings.model = given.model or settings.model
    given.out.mkdir(parents=True, exist_ok=True)
    shop = Workshop(settings, given.out, Engine(given.palimpsest), given.data)
    if settings.exam:
        exams.sit(settings.exam, shop, "untrained")
    for stage in settings.stages:
        if shop.result_of(stage.name).exists():
            shop.state.print(f"{stage.name} is finished")
        elif isinstance(stage, config.Supervised):
            supervised.train(stage, shop)
        else:
            reinforced.train(stage, shop)
        shop.adapter = shop.result_of(stage.name)
        if settings.exam:
            exams.sit(settings.exam, shop, stage.name)
    if shop.state.is_main_process:
        export.results(shop)


if __name__ == "__main__":
    main()
