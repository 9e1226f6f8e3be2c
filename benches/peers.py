"""Launch time, memory and idle cost of Ludoteca, JClic and GCompris on one virtual screen.

Usage: peers.py LUDOTECA FOLDER. What each program drew is left in FOLDER, to be looked at.
"""

import mmap
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

RUNS = 11
SETTLE_SECONDS = 4.0
IDLE_SECONDS = 10.0
# The green byte of one pixel in every 61.
SAMPLE = slice(4097, None, 4 * 61)
# The screen counts as drawn once it lacks no more than this share of what the program finally draws.
LACKING = 0.01


@dataclass
class Run:
    seconds: float
    private_mb: float
    rss_mb: float


@contextmanager
def running(command: list[str], env: dict[str, str]) -> Iterator[int]:
    """Gives the id of the session that the program and its children are in."""
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, env=env, stdout=quiet, stderr=quiet, start_new_session=True)
    try:
        yield process.pid
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        time.sleep(0.3)


def members(session: int) -> dict[Path, list[str]]:
    """Each process's folder in /proc, with the fields of its `stat` from the state on."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            fields = (folder / "stat").read_text().rpartition(")")[2].split()
        except OSError:
            continue
        if int(fields[3]) == session:
            found[folder] = fields
    return found


def megabytes(session: int, name: str) -> float:
    lines = (line for folder in members(session) for line in (folder / "smaps_rollup").read_text().splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith(name)) * 1024 / 1e6


def activity(session: int) -> tuple[float, int]:
    """Seconds of CPU used so far, and how many times the first thread, where Ludoteca draws, has been run."""
    ticks = sum(int(fields[11]) + int(fields[12]) for fields in members(session).values())
    return ticks / os.sysconf("SC_CLK_TCK"), int(Path(f"/proc/{session}/schedstat").read_text().split()[2])


def differences(first: bytes, second: bytes) -> int:
    return sum(a != b for a, b in zip(first, second))


def launch(command: list[str], env: dict[str, str], screen: mmap.mmap) -> Run:
    seen = [(0.0, screen[SAMPLE])]
    start = time.monotonic()
    with running(command, env) as session:
        while time.monotonic() - start < SETTLE_SECONDS:
            sample = screen[SAMPLE]
            if sample != seen[-1][1]:
                seen.append((time.monotonic() - start, sample))
            time.sleep(0.005)
        final = seen[-1][1]
        drawn = differences(seen[0][1], final)
        if drawn < len(final) / 4:
            sys.exit(f"{command[0]} drew no window")
        seconds = next(when for when, sample in seen if differences(sample, final) <= LACKING * drawn)
        return Run(seconds, megabytes(session, "Private_Dirty:"), megabytes(session, "Rss:"))


def idle(command: list[str], env: dict[str, str], picture: Path) -> str:
    with running(command, env) as session:
        time.sleep(SETTLE_SECONDS)
        before = activity(session)
        time.sleep(IDLE_SECONDS)
        after = activity(session)
        subprocess.run(["import", "-window", "root", str(picture)], env=env, check=True)
    return f"{(after[0] - before[0]) / IDLE_SECONDS:7.2%} {after[1] - before[1]:9}"


def first_run(command: list[str], env: dict[str, str], answers: int) -> None:
    with running(command, env):
        time.sleep(SETTLE_SECONDS)
        for _ in range(answers):
            subprocess.run(["xdotool", "key", "Return"], env=env, check=True)
            time.sleep(2)


def compare(ludoteca: str, pictures: Path, env: dict[str, str], screen: mmap.mmap) -> None:
    programs = {"Ludoteca": [ludoteca], "JClic": ["jclic"], "GCompris": ["gcompris-qt"]}
    for name, command in programs.items():
        first_run(command, env, answers=2 if name == "JClic" else 0)
    rounds = [{name: launch(command, env, screen) for name, command in programs.items()} for _ in range(RUNS)]
    medians = {}
    print(f"{'':9} {'launch':>8} {'private':>9} {'RSS':>9} {'idle':>7} {'wake-ups':>9}")
    for name, command in programs.items():
        columns = zip(*((runs[name].seconds, runs[name].private_mb, runs[name].rss_mb) for runs in rounds))
        run = medians[name] = Run(*map(statistics.median, columns))
        still = idle(command, env, pictures / f"{name}.png")
        print(f"{name:9} {run.seconds:6.3f} s {run.private_mb:6.1f} MB {run.rss_mb:6.1f} MB {still}")
    own = medians.pop("Ludoteca")
    print(f"Launch: {own.seconds / min(run.seconds for run in medians.values()):.2f} of the faster peer's; target 0.20")
    ratio = own.private_mb / min(run.private_mb for run in medians.values())
    print(f"Private memory: {ratio:.2f} of the lighter peer's; target 0.75")


def main() -> None:
    ludoteca, pictures = os.path.abspath(sys.argv[1]), Path(sys.argv[2])
    pictures.mkdir(parents=True, exist_ok=True)
    # Pages of a program that has just been built would count as its private memory until they reach the disk.
    os.sync()
    with tempfile.TemporaryDirectory() as home:
        settings = Path(home, ".config/gcompris/gcompris-qt.conf")
        settings.parent.mkdir(parents=True)
        settings.write_text("[General]\nenableAutomaticDownloads=false\n")
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-fbdir", home, "-noreset"]
        with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                env = {"DISPLAY": ":" + server.stdout.readline().strip(), "HOME": home, "PATH": os.environ["PATH"]}
                env |= {"LANG": "C.UTF-8", "JAVA_TOOL_OPTIONS": f"-Duser.home={home}"}
                with open(Path(home, "Xvfb_screen0"), "rb") as file, running(["openbox"], env):
                    time.sleep(1)
                    compare(ludoteca, pictures, env, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
