import pytest
from click.testing import CliRunner
from hypothesis import settings

from srmkit.bank.catalogue import Bank, load
from srmkit.cli import main
from tests.sample import SAMPLE

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--whole-bank", action="store_true", help="Sweep every problem, as CI does.")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SRMKIT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def bank():
    return Bank()


@pytest.fixture(scope="session")
def swept(bank, pytestconfig):
    """The problems for a slow sweep: every fifth, and the few with essays or data files."""
    step = 1 if pytestconfig.getoption("--whole-bank") else 5
    chosen = [*list(bank.headers.values())[::step], *bank.select(["coursework"])]
    return list({header.id: header for header in chosen}.values())


@pytest.fixture
def run():
    """Run a command, and insist that it ends as expected."""

    def invoke(*words, typed=None, fails=False):
        result = CliRunner().invoke(
            main, list(map(str, words)), input=typed, catch_exceptions=False
        )
        assert bool(result.exit_code) == fails, result.output
        return result.stderr if fails else result.output

    return invoke


@pytest.fixture
def sample_file(tmp_path):
    """The sample problem as a file, with some of its text replaced."""

    def write(*changes, more=""):
        text = SAMPLE + more
        for old, new in changes:
            assert old in text
            text = text.replace(old, new, 1)
        path = tmp_path / "sample.yaml"
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def sample(sample_file):
    return lambda *changes, more="": load(sample_file(*changes, more=more))
