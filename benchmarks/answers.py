"""Ask the questions of `questions.yaml` of a library of all the corpus's episodes.

python -m benchmarks.answers --corpus DIR --work DIR [--written]

Whether a question is answered does not depend on the language model, so it is left out unless `--written` is given.
"""

import argparse
import re
from pathlib import Path

import yaml

from benchmarks.quality.corpus import EPISODE_LIBRARY, episodes
from podcast_assets.library import Library
from podcast_assets.search.asking import ask
from podcast_assets.store.database import Database


def report(database: Database, *, verbatim: bool) -> None:
    for part, kinds in yaml.safe_load(Path(__file__).with_name("questions.yaml").read_bytes()).items():
        for kind, questions in kinds.items():
            answered = right = 0
            for question in questions:
                reply = ask(database, question, verbatim=verbatim)
                is_right = kind == "held" and any(re.search(questions[question], c.text) for c in reply.citations)
                answered, right = answered + reply.answered, right + is_right
                if not verbatim or (not is_right if kind == "held" else reply.answered):
                    print(f"    {question}  {reply.answer}")
            outcome = (
                f"answered {answered}, citing the key in {right}"
                if kind == "held"
                else f"declined {len(questions) - answered}"
            )
            print(f"{part}, {kind}: of {len(questions)}, {outcome}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True, help="A folder for the library, kept between runs.")
    parser.add_argument("--written", action="store_true", help="Also write, verify and print every answer.")
    arguments = parser.parse_args()
    episodes(arguments.corpus, arguments.work)
    report(Database(Library.open(arguments.work / EPISODE_LIBRARY)), verbatim=not arguments.written)


if __name__ == "__main__":
    main()
