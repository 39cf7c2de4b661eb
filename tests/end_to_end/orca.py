"""Use the real app under Orca, and check what it says: `python -m tests.end_to_end.orca`.

It needs Debian's orca, dbus-x11 and at-spi2-core, and no other Orca running. It is not part of the
test suite. Each key is printed with the speech that followed it, from Orca's debug log.
"""

import os
import re
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from tests.end_to_end.desktop import Desktop, virtual_screen, wait_for
from trainer.learning.planning.paths import PathId
from trainer.storage.course_progress import PATH, READY_BY
from trainer.storage.store import Store

SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{|$)")
QUIET_SECONDS = 3
SILENT_SPEECH = 'AudioOutputMethod "alsa"\nAudioALSADevice "null"\n'
IN_SESSION = "--in-session"


class Listener:
    """A learner who hears the app through Orca."""

    def __init__(self, desktop, log):
        self.desktop, self._speech = desktop, []
        Thread(target=self._read, args=[log], daemon=True).start()
        wait_for(lambda: self._speech)

    def _read(self, descriptor):
        with os.fdopen(descriptor, errors="replace") as log:
            for line in log:
                while "SPEECH OUTPUT: '" in line and not SPEECH.search(line):
                    line = f"{line.rstrip()} {next(log)}"  # The speech has several lines.
                self._speech += SPEECH.findall(line.rstrip())

    def open(self, *flags, title="Baccarat Trainer"):
        self.desktop.close()
        self._listen()
        self.desktop.start(*flags, title=title)
        return self._listen(" ".join(flags))

    def press(self, *keys):
        self.desktop.press(*keys)
        return self._listen(" ".join(keys))

    def _listen(self, cause=None):
        """All that is said until Orca falls quiet."""
        count = None
        while count != len(self._speech):
            count = len(self._speech)
            time.sleep(QUIET_SECONDS)
        heard, self._speech[:count] = " | ".join(self._speech[:count]), []
        if cause:
            print(f"[{cause}] {heard}", flush=True)
        return heard


@contextmanager
def running(command):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.kill()


@contextmanager
def orca():
    """Yield a `Listener`. Call it inside `dbus-run-session`, on a screen of its own."""
    # A terminal, because Orca would buffer what it writes to a file.
    reader, writer = os.openpty()
    with TemporaryDirectory() as folder:
        environment = os.environ | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        desktop = Desktop(environment, Path(folder))
        command = ["orca", "--debug-file", os.ttyname(writer), "--user-prefs", folder]
        # Without a sound device the speech server would hang, and Orca with it.
        Path(folder, "speechd.conf").write_text(SILENT_SPEECH)
        server = ["speech-dispatcher", "--run-single", "--timeout", "0", "--config-dir", folder]
        with running(server):
            wait_for(Path(os.environ["XDG_RUNTIME_DIR"], "speech-dispatcher/speechd.sock").exists)
            with running(command), closing(desktop):
                yield Listener(desktop, reader)


def in_session(main):
    """Run `main` with a screen, a D-Bus session and settings of its own."""
    if IN_SESSION in sys.argv:
        return main()
    with virtual_screen() as screen, TemporaryDirectory() as home:
        own = {"GSETTINGS_BACKEND": "memory", "XDG_RUNTIME_DIR": home, "XDG_CONFIG_HOME": home}
        command = ["dbus-run-session", "--", *sys.orig_argv, IN_SESSION]
        sys.exit(subprocess.run(command, env=screen | own).returncode)


def main():
    faults = []

    def expect(heard, *phrases):
        faults.extend(
            f"{phrase!r} not once in {heard!r}" for phrase in phrases if heard.count(phrase) != 1
        )

    with orca() as learner:
        cards = "2H 3C 3D KS 8D 4H 5S KC KH 6D"
        heard = learner.open("--open", "drill", "--mode", "shoe", "--cards", cards)
        expect(heard, "two of hearts", "Does the Player draw or stand?", "Press D")
        expect(learner.press("d"), "That is right.", "Press Enter")
        expect(learner.press("Return"), "eight of diamonds", "Does the Banker draw or stand?")
        expect(learner.press("d"), "You said “Draw”", "so the Banker stands", "Press ")
        learner.press("Return")
        expect(learner.press("h"), "totals: off")
        expect(learner.press("question"), "Key D / →: Draw")

        learner.open("--open", "table", "--cards", "9H 2C KS 3S")
        expect(learner.press("b"), "25 on Banker")
        expect(learner.press("Right"), "No more bets.")
        expect(learner.press("Right"), "nine of hearts")

        learner.open("--open", "table", "--cards", "2H 3C 3D KS 8D", "--speed", "instant")
        learner.press("l")
        expect(learner.press("space"), "Does the Player draw or stand?")
        expect(learner.press("d"), "so the Player draws")

        expect(learner.open(), "Today's plan takes")
        expect(learner.open("--open", "scores"), "You have begun the nine rules.")

        expect(learner.open("--open", "charts"), "Banker 3 against 8: stand.")
        expect(learner.press("Down"), "Banker 4 against 8: stand.")

        expect(learner.open("--drill", "dealers-test", "--mode", "test"), "To pass, leave no")
        expect(learner.press("space"), "Deal a whole table", "Settle from your right")
        expect(learner.press("n", "p"), "No more bets.", "The Player gets")
        expect(learner.press("Left"), "Seat ")

        learner.open("--open", "learn")
        expect(learner.press("space"), "called the Player")

        learner.desktop.close()
        with closing(Store.open(learner.desktop.data)) as store:
            store.learner_values.set(PATH, PathId.PLAY)
            store.learner_values.set(READY_BY, store.today())
        expect(learner.open("--speed", "1"), "Today's plan takes")
        expect(learner.press("space"), "Rehearse your visit.", "Nobody adds up the cards for you.")
        expect(learner.press("space"), "What do you do with your cash?")
        expect(learner.press("c"), "I will finish this coup.")

        learner.open("--shoe", "BBPPB")
        expect(learner.press("b"), "The Banker won coup 6.")
        expect(learner.press("Left"), "The Banker won coup 5.")
    print("\n".join(faults) or "Orca said each thing that was expected, once.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    in_session(main)
