"""What Sinew raises. An argument of the wrong form is a plain `TypeError`."""


class Error(Exception):
    """The base of all that Sinew raises."""


class InvalidError(Error, ValueError):
    """A value that makes no sense, or lies past a limit. Nothing has changed."""


class GoneError(Error, LookupError):
    """A handle to something that has been removed."""


class UnreadableError(Error, ValueError):
    """Saved bytes, a scene or a level that can't be read."""


class BusyError(Error, RuntimeError):
    """A change to a world from a callback that may only read it."""


class InternalError(Error, RuntimeError):
    """A fault of the engine's own."""
