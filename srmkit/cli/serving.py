"""web."""

import click

from srmkit.cli.options import bank_option, open_student
from srmkit.cli.output import say
from srmkit.errors import SrmkitError

_USUAL_PORT = 8765


@click.command()
@click.option("--port", type=click.IntRange(0, 65_535), metavar="N",
              help=f"{_USUAL_PORT} by default, or a free one if that is taken.")  # fmt: skip
@click.option("--no-open", is_flag=True, help="Print the address, but do not open it.")
@bank_option
def web(port: int | None, no_open: bool) -> None:
    """Study in your browser, with the same progress as here.

    The app is served to you alone, until you press Ctrl-C. An instructor can choose problems in
    it, and download their papers. With --bank, it also previews a problem or a lesson each
    time that you save it, with its faults.

    \b
    Example:
      srmkit web
    """
    import logging
    import socket
    import sys
    import threading
    import webbrowser

    from werkzeug.serving import make_server

    from srmkit.bank.yaml_file import FileFaults
    from srmkit.web.server import LOOPBACK, TOKEN, LocalHost, local_app, own_token

    student = open_student()
    start = ""
    try:
        student.today()  # A faulty progress file is reported here, and not in the browser.
    except FileFaults:
        if not student.bank.folders:
            raise
        start = "&page=preview"  # Which shows the faults, until they are mended.
    token = own_token(student)
    try:
        listener = socket.create_server((LOOPBACK, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is not None:
            raise SrmkitError(f"port {port}: {error.strerror}; choose another --port") from None
        listener = socket.create_server((LOOPBACK, 0))
    with listener:
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        server = make_server(
            LOOPBACK,
            0,
            LocalHost(local_app(student), token),
            threaded=True,
            fd=listener.fileno(),
        )
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/?{TOKEN}={token}"
        say(f"srmkit is at {address}{start}")
        if student.bank.folders:
            say(f"See your own files as you save them, at {address}&page=preview")
        say(f"To set a paper for a class, go to {address}&page=sets")
        say("Press Ctrl-C to stop.")
        if not no_open:
            # A browser that runs in the terminal would otherwise keep the server from starting.
            threading.Thread(target=webbrowser.open, args=[address + start], daemon=True).start()
        # While one thread sets a paper, a click would wait 5 ms for each file that it touches.
        sys.setswitchinterval(0.0005)
        server.serve_forever()
