"""The `srmkit` command. Each command imports the library only once it runs."""

import atexit
import gc
import os
import sys
from typing import Any

import click

from srmkit import windows
from srmkit.cli import (
    authoring,
    browsing,
    exporting,
    fitting,
    grading,
    learning,
    planning,
    progress,
    publishing,
    reference,
    serving,
    studying,
)
from srmkit.cli.options import bank_option
from srmkit.cli.output import closed_pipe_as_broken
from srmkit.cli.signals import unwinding_on_signals
from srmkit.errors import SrmkitError

# Our matrices are small, and starting a thread for each core costs more than it saves.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


class _Srmkit(click.Group):
    def main(self, args: Any = None, *more: Any, **options: Any) -> Any:
        if args is None and windows.IS_WINDOWS:
            args = windows.expanded_arguments(sys.argv[1:])
        return super().main(args, *more, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with closed_pipe_as_broken():  # The help is printed from here.
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with unwinding_on_signals(), closed_pipe_as_broken():
                return super().invoke(ctx)
        except SrmkitError as error:
            raise click.ClickException(str(error)) from None
        except MemoryError:
            raise click.ClickException("there is not enough memory for that") from None
        except BrokenPipeError:
            raise
        except OSError as error:
            reason = error.strerror or str(error)
            if error.filename:
                reason = f"{error.filename}: {reason}{windows.length_advice(str(error.filename))}"
            raise click.ClickException(reason) from None


@click.group(cls=_Srmkit, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="srmkit")
@bank_option
def main() -> None:
    """Practice problems with fresh numbers for SOA SRM and CAS MAS-I.

    \b
    Examples:
      srmkit quiz                       practise what is due
      srmkit solve poisson-exposure     read a worked solution
      srmkit exam srm                   sit a timed mock
      srmkit export glm --format pdf --versions 30 --out week3
    """
    # We make many small trees and few cycles, so looking for cycles is mostly wasted time.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    if sys.platform == "win32":
        import colorama

        # The classic console prints a colour's code as text, until it is told not to.
        colorama.just_fix_windows_console()


for _command in (
    browsing.list_,
    browsing.show,
    browsing.solve,
    learning.learn,
    studying.quiz,
    studying.exam,
    reference.formulas,
    reference.glossary,
    reference.manual,
    studying.tables,
    serving.web,
    progress.stats,
    planning.goal,
    planning.plan,
    planning.placement,
    progress.progress,
    fitting.fit,
    exporting.export,
    publishing.site,
    grading.grade,
    authoring.verify,
    authoring.new,
):
    main.add_command(_command)
