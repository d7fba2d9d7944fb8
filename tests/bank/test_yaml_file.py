import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from srmkit import draw
from srmkit.bank.catalogue import Bank, load
from srmkit.bank.yaml_file import FileFaults, parsed_copy, read_yaml
from tests.sample import SAMPLE

PIECES = ["a", "b c", "?", "é", "\t", " ", "\n", "\r\n  ", ": ", ", ", "#", "'", "|", "\ufeff"]
SETTINGS = ["k: %s\nz: 1", "k: {a: x%s}", "k: [x%s]", "k: |%s\n  x", "k:\n  - x%s", 'k: "%s"']


def read(data, libyaml):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(yaml, "__with_libyaml__", libyaml)
        if not libyaml:
            patch.delattr(yaml, "CBaseLoader")
        return read_yaml("p.yaml", [], data=data)


@pytest.mark.parametrize(
    "text",
    [
        "ask: {prompt: What is it? Say so., step: why?}",
        "ask: [Is it ?, or\n  ? not]",
        "title:\tA\ttab\t# and a comment\nid: x\t\n",
        "text: |\t\n  one\nwhy: >#c\n  two\n",
        "%YAML\t1.1\n---\na: {b:\n }\n\ufeff\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_what_libyaml_alone_accepts_is_read_without_it(text, encoding):
    data = text.encode(encoding)
    with pytest.raises(yaml.YAMLError):
        yaml.load(data, yaml.BaseLoader)
    assert read(data, libyaml=False) == read(data, libyaml=True)


@given(st.sampled_from(SETTINGS), st.lists(st.sampled_from(PIECES), max_size=6))
def test_both_parsers_read_alike(setting, pieces):
    data = (setting % "".join(pieces)).encode()
    try:
        expected = read(data, libyaml=True)
    except FileFaults:
        return
    assert read(data, libyaml=False) == expected


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"a: b\n\tc: d", "2: .*spaces, not tabs"),
        (b"a: b\nc: \xff", "2: .*UTF-8"),
        (b"a: 1\nb: [c\nd: e", "3: not valid YAML"),
        (b'a: "\\ud800"', "1: "),
    ],
)
@pytest.mark.parametrize("libyaml", [True, False])
def test_either_parser_names_a_fault(data, message, libyaml):
    with pytest.raises(FileFaults, match=f"p.yaml:{message}"):
        read(data, libyaml)


def test_a_parsed_copy_stands_in_for_its_file(sample_file, tmp_path):
    path, copy = sample_file(), tmp_path / "site/copy.yaml"
    copy.parent.mkdir()
    copy.write_bytes(parsed_copy(path))
    assert copy.read_bytes() != path.read_bytes()
    assert read_yaml(copy, []) == read_yaml(path, [])
    assert draw(load(copy), 1).parts == draw(load(path), 1).parts
    assert Bank([copy.parent]).headers[load(path).id].title == "A sample"


def test_a_stored_parsed_copy_opens():
    stored = b'\0parsed YAML 1\n[1,{"a":[1,[[2,"b",true,1]],false,2]},false,3]'
    assert read(stored, libyaml=False) == read(b"a:\n- 'b'", libyaml=True)


def test_a_faulty_file_gets_no_parsed_copy(sample_file):
    with pytest.raises(FileFaults, match="repeated key"):
        parsed_copy(sample_file(more=SAMPLE))


@pytest.mark.parametrize(
    "damage",
    [
        lambda copy: copy[:-9],
        lambda copy: copy.replace(b"A sample", b"\xff"),
        lambda copy: copy.replace(b"A sample", b"\\u001b[2J"),
        lambda copy: copy.replace(b'"A sample"', b"[[1," * 40 + b'""' + b"]]" * 40),
    ],
)
def test_a_damaged_parsed_copy_is_refused(sample_file, damage):
    with pytest.raises(FileFaults, match="damaged"):
        read(damage(parsed_copy(sample_file())), libyaml=True)
