"""Drops a file on a window as a file manager does, by the XDND protocol: `drag_file.py WINDOW FILE [TYPE]`."""

import ctypes
import sys
from pathlib import Path

from pyglet.libs.x11 import xlib

VERSION = 5


def drop(target, path, offered="text/uri-list"):
    display = xlib.XOpenDisplay(None)
    source = xlib.XCreateSimpleWindow(display, xlib.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)

    def atom(name):
        return xlib.XInternAtom(display, name.encode(), False)

    def send(message, *numbers):
        event = xlib.XEvent()
        event.xclient.type, event.xclient.window, event.xclient.format = xlib.ClientMessage, target, 32
        event.xclient.message_type = atom(message)
        event.xclient.data.l[: len(numbers) + 1] = source, *numbers
        xlib.XSendEvent(display, target, False, 0, ctypes.byref(event))

    xlib.XSetSelectionOwner(display, atom("XdndSelection"), source, xlib.CurrentTime)
    send("XdndEnter", VERSION << 24, atom(offered))
    send("XdndPosition", 0, 960 << 16 | 700, xlib.CurrentTime, atom("XdndActionCopy"))
    send("XdndDrop", 0, xlib.CurrentTime)

    event = xlib.XEvent()
    while event.type != xlib.SelectionRequest:
        xlib.XNextEvent(display, ctypes.byref(event))
        if offered != "text/uri-list":  # the window has answered, and will not ask for the data
            return
    request, uri = event.xselectionrequest, f"{path.as_uri()}\r\n".encode()
    content = (ctypes.c_ubyte * len(uri))(*uri)
    xlib.XChangeProperty(display, target, request.property, request.target, 8, xlib.PropModeReplace, content, len(uri))
    reply = xlib.XEvent()
    reply.xselection.type = xlib.SelectionNotify
    for field in ("requestor", "selection", "target", "property", "time"):
        setattr(reply.xselection, field, getattr(request, field))
    xlib.XSendEvent(display, target, False, 0, ctypes.byref(reply))
    xlib.XSync(display, False)


if __name__ == "__main__":
    drop(int(sys.argv[1]), Path(sys.argv[2]), *sys.argv[3:])
