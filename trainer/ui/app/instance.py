"""One app to a data folder. A later launch sends its command line to the running one."""

import json
import os
import sys
import time
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import QLockFile

from trainer.i18n import tr
from trainer.storage.folder import DataFolder
from trainer.storage.storage_errors import StorageError

_PATIENCE_SECONDS = 15
_RETRY_MS = 20
_ACTIVATION_TOKEN = "XDG_ACTIVATION_TOKEN"
"""Wayland lets a window come forward only with the token of the launch that asked for it."""


class Instance:
    """This launch's claim on a data folder. QtNetwork is imported late, to keep the start quick."""

    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self._lock = QLockFile(str(folder.path / "running.lock"))
        # Qt never breaks a lock that a live process holds, so any other can go almost at once.
        self._lock.setStaleLockTime(1000)
        self._stop_listening: Callable[[], object] = lambda: None
        name = f"baccarat-trainer-{zlib.crc32(bytes(folder.path.resolve())):x}"
        # Qt would put a bare name in TMPDIR, which two launches need not share.
        self._address = name if sys.platform == "win32" else f"/tmp/{name}"

    def claim(self, argv: Sequence[str]) -> bool:
        """Return True if this launch has the folder, or False once the running app has `argv`."""
        with suppress(OSError):
            self.folder.create()
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._lock.tryLock(_RETRY_MS):
            if self._send_to_running_instance(argv):
                return False
            if not self._can_be_locked():
                break  # A folder that cannot be written is no reason not to start.
            if time.monotonic() > deadline:
                raise StorageError(
                    tr(
                        "The app is already open on {folder}, but does not answer."
                        " Close it there, or choose another --data-dir.",
                        folder=self.folder.path,
                    )
                )
        return True

    def listen(self, on_launch: Callable[[list[str]], object]) -> None:
        """Pass on the command line of each later launch."""
        from PySide6.QtNetwork import QLocalServer, QLocalSocket

        def accept() -> None:
            socket = server.nextPendingConnection()
            socket.readyRead.connect(lambda: read(socket))
            socket.disconnected.connect(socket.deleteLater)

        def read(socket: QLocalSocket) -> None:
            if socket.canReadLine():
                argv, token = json.loads(socket.readLine().toStdString())
                socket.write(b"\n")
                socket.flush()
                if token:
                    os.environ[_ACTIVATION_TOKEN] = token
                on_launch(argv)

        server = QLocalServer()
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(accept)
        QLocalServer.removeServer(self._address)  # One left by an app that was killed.
        server.listen(self._address)
        self._stop_listening = server.close

    def release(self) -> None:
        self._stop_listening()
        self._lock.unlock()

    def _can_be_locked(self) -> bool:
        """Where Qt cannot write, it takes the lock that a killed app left for a live one."""
        trial = QLockFile(f"{self._lock.fileName()}.trial")
        if trial.tryLock(0):
            trial.unlock()
        return trial.error() in (QLockFile.LockError.NoError, QLockFile.LockError.LockFailedError)

    def _send_to_running_instance(self, argv: Sequence[str]) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._address)
        if not socket.waitForConnected():
            return False
        socket.write(json.dumps([argv, os.environ.get(_ACTIVATION_TOKEN)]).encode() + b"\n")
        return socket.waitForReadyRead(_PATIENCE_SECONDS * 1000)
