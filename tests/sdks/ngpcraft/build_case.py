"""usage: build_case.py ROM DESKTOP SOURCE... -- FLAG...

Builds a conformance case with t900cc. Its linker reads no archive, so the library's part is the
files that went into DESKTOP, the same case's program for the desktop."""
import contextlib
import hashlib
import importlib
import io
import os
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
TOOLS = Path(os.environ["T900CC"]).parent
sys.path.insert(0, str(TOOLS))

# t900cc succeeds in spite of these: its own errors, and offsets that do not fit a signed byte.
UNREPORTED = re.compile(r"; ERROR.*|\(X[A-Z]{2}[+-](?:12[89]|1[3-9]\d|[2-9]\d\d|\d{4,})\)")


def run_tool(name: str, *arguments: object) -> None:
    """In this process, because the tools take longer to load than to run."""
    sys.argv = [name, *map(str, arguments)]
    with contextlib.redirect_stdout(io.StringIO()):
        importlib.import_module(name).main()


def output_of(*command: object) -> str:
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True).stdout


def library_sources(desktop: str) -> list[Path]:
    linked = re.findall(r"FILE .* (thud_\w+\.c)", output_of("readelf", "-sW", desktop))
    return [path for path in sorted(Path("src").glob("*/*.c")) if path.name in linked]


def through_pointers(text: str) -> str:
    """Turns a.b into (&a)->b, since t900cc loses the address of a static structure at a branch."""
    return re.sub(r"(?<![\w.])(?<!->)([a-z_]\w*(?:\[\w+\])?)\.(?=[a-z_])", r"(&\1)->", text)


def build_object(source: Path, flags: list[str], folder: Path) -> Path:
    """Objects are named by their text, so that cases share them."""
    is_c = source.suffix == ".c"
    text = output_of("cpp", "-P", "-undef", f"-I{HERE}", *flags, source) if is_c else source.read_text()
    if source.parts[0] == "tests":
        text = through_pointers(text)
    digest = hashlib.sha256(f"{TOOLS}{text}".encode()).hexdigest()[:8]
    plain, listing, built = (folder / f"{source.stem}_{digest}.{end}" for end in ("i", "asm", "t9obj"))
    if built.exists():
        return built
    (plain if is_c else listing).write_text(text)
    try:
        if is_c:
            run_tool("t900cc", "--cdecl-legacy", plain, "-o", listing)
        errors = sorted(set(UNREPORTED.findall(listing.read_text())))
        if errors:
            sys.exit(", ".join(errors))
        run_tool("t900as", "--format", "obj", listing, "-o", built)
    except SystemExit as failure:
        sys.exit(f"{plain}: {failure.code}")
    return built


def main() -> None:
    split = sys.argv.index("--")
    (rom, desktop, *names), flags = sys.argv[1:split], sys.argv[split + 1 :]
    folder = Path(rom).parents[2] / "t900"
    folder.mkdir(exist_ok=True)
    sources = [Path("examples/ngpcraft/start.asm"), HERE / "port.c", *map(Path, names)]
    objects = [build_object(source, flags, folder) for source in sources + library_sources(desktop)]
    run_tool("t900ld", "-m", HERE / "cases.lcf", "--map", Path(rom).with_suffix(".map"), "-o", rom, *objects)


if __name__ == "__main__":
    main()
