"""The program's entry point."""

import gc


def start() -> int:
    # Nothing that the imports make is garbage, so looking for some would only slow the start.
    gc.disable()
    from trainer.main import main

    return main()


if __name__ == "__main__":
    raise SystemExit(start())
