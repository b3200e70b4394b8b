"""pyglet's event loop, made to return on a signal or a fault, so that its caller can always save."""

import signal

import pyglet

STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


class Clock(pyglet.clock.Clock):
    """Cocoa and Windows call it from C, which would drop an exception and leave a window that never draws again."""

    fault: BaseException | None = None
    signalled: int | None = None

    def call_scheduled_functions(self, dt: float) -> bool:
        try:
            if not (self.fault or self.signalled):
                return super().call_scheduled_functions(dt)
        except BaseException as fault:
            self.fault = fault
        pyglet.app.exit()
        return False

    def run(self) -> None:
        """Until `pyglet.app.exit`. A signal waits for the end of the frame, so that no tick is left half done."""
        pyglet.clock.set_default(self)
        pyglet.app.event_loop.clock = self
        for number in STOPS:
            if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                signal.signal(number, self._note)
        pyglet.app.run(None)
        if self.fault:
            raise self.fault
        if self.signalled == signal.SIGINT:
            raise KeyboardInterrupt

    def _note(self, number: int, frame: object) -> None:
        self.signalled = number
