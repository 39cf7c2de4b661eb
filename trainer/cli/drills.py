"""`drills`: list the drills."""

import argparse

from trainer.cli.options import add_json
from trainer.cli.output import print_json
from trainer.learning.drills import all_drills
from trainer.learning.questions.drill import Group


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    drills = all_drills()
    if arguments.json:
        listed = [
            {
                "id": drill.id,
                "name": str(drill.name),
                "group": drill.group,
                "summary": str(drill.summary),
            }
            for drill in drills
        ]
        print_json({"drills": listed})
        return
    width = max(len(drill.id) for drill in drills)
    for group in Group:
        print(group.title())
        for drill in drills:
            if drill.group is group:
                print(f"  {drill.id:{width}}  {drill.name}. {drill.summary}")
