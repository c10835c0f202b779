#!/usr/bin/env python3
"""Measures launch, command and window times on models of three sizes, and prints Markdown tables."""

import argparse
import math
import mmap
import os
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

# Triangle count and material count, by model name.
MODELS = {"small": (10_000, 5), "usual": (500_000, 50), "large": (5_000_000, 500)}
SCREEN_SIZE = (1920, 1080)
WINDOW_SIZE = (1480, 900)
COMMANDS = (
    "info",
    "render -o out.png",
    "render -o out.png --size 3840x2160",
    "render -o out.png --color-index",
    "explain --pixel 640,360",
    "export -o out.burnish",
    "export -o out.mtl",
    "export -o out.c",
    "export -o out.glb",
    "export -o out.obj",
    "export -o out.dae",
    "export -o out.x3d",
)

CommandLine = Sequence[str | Path]


def write_sphere(path: Path, triangle_count: int, material_count: int) -> None:
    """Writes an OBJ file of a rippled red sphere, with one material per latitude band."""
    row_count = round(math.sqrt(triangle_count / 4))
    column_count = 2 * row_count
    mtl_path = path.with_suffix(".mtl")
    mtl_path.write_text(
        "".join(f"newmtl band{i}\nKd 0.9 {0.1 * i / material_count:.4f} 0.05\nNs 40\n" for i in range(material_count))
    )
    with path.open("w") as file:
        file.write(f"mtllib {mtl_path.name}\n")
        for row in range(row_count + 1):
            for column in range(column_count):
                polar_angle, azimuth = math.pi * row / row_count, math.tau * column / column_count
                radius = 1 + 0.02 * math.sin(12 * azimuth) * math.sin(12 * polar_angle)
                ring_radius = radius * math.sin(polar_angle)
                x, z = ring_radius * math.sin(azimuth), ring_radius * math.cos(azimuth)
                file.write(f"v {x:.6f} {-radius * math.cos(polar_angle):.6f} {z:.6f}\n")
        for row in range(row_count):
            file.write(f"usemtl band{row * material_count // row_count}\n")
            for column in range(column_count):
                a, b = row * column_count + column + 1, row * column_count + (column + 1) % column_count + 1
                file.write(f"f {a} {b} {b + column_count}\nf {a} {b + column_count} {a + column_count}\n")


class Screen:
    """Reads pixels from Xvfb's memory-mapped XWD file, so that polling does not block the X server."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self.buffer = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack_from(">25I", self.buffer)
        self.data_offset, self.row_stride = header[0] + 12 * header[19], header[12]

    def is_model_visible(self) -> bool:
        offset = self.data_offset + WINDOW_SIZE[1] // 2 * self.row_stride + WINDOW_SIZE[0] // 2 * 4
        blue, green, red = self.buffer[offset : offset + 3]
        return red > 60 and red > 2 * max(green, blue)


@contextmanager
def start_virtual_screen(directory: Path) -> Iterator[Screen]:
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-fbdir",
        str(directory),
        "-screen",
        "0",
        "{}x{}x24".format(*SCREEN_SIZE),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout is not None
            os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
            yield Screen(directory / "Xvfb_screen0")
        finally:
            server.terminate()


def measure_first_frame(command: CommandLine, screen: Screen) -> float:
    while screen.is_model_visible():
        time.sleep(0.01)
    start = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as viewer:
        while not screen.is_model_visible():
            if viewer.poll() is not None:
                sys.exit(f"{command[0]} exited before it showed the model")
            time.sleep(0.002)
        seconds = time.perf_counter() - start
        viewer.kill()
    return seconds


def measure_run_time(command: CommandLine) -> float:
    with tempfile.TemporaryDirectory() as directory:
        start = time.perf_counter()
        subprocess.run(command, cwd=directory, check=True, capture_output=True)
        return time.perf_counter() - start


def print_table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"| {' | '.join(headers)} |\n|---|{'--:|' * (len(headers) - 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
    print()


def report_launch(bin_directory: Path, models: Sequence[Path], screen: Screen, round_count: int) -> None:
    def measure_row(model: Path) -> list[str]:
        burnish_command = [bin_directory / "burnish", model, "--size", "{}x{}".format(*WINDOW_SIZE)]
        f3d_command = ["f3d", model, "--dry-run", "--resolution={},{}".format(*WINDOW_SIZE)]
        pairs = [
            (measure_first_frame(burnish_command, screen), measure_first_frame(f3d_command, screen))
            for _ in range(round_count)
        ]
        burnish_seconds, f3d_seconds = (median(times) for times in zip(*pairs, strict=False))
        return [model.stem, f"{burnish_seconds:.2f}", f"{f3d_seconds:.2f}", f"{burnish_seconds / f3d_seconds:.2f}"]

    print_table(["Launch to first image", "Burnish, s", "F3D, s", "Share"], map(measure_row, models))


def report_commands(bin_directory: Path, models: Sequence[Path], round_count: int) -> None:
    def measure_command(command: str, model: Path) -> str:
        command_line = [bin_directory / "burnish", *command.split(), model]
        return f"{min(measure_run_time(command_line) for _ in range(round_count)):.2f}"

    print_table(
        ["Command, s", *(model.stem for model in models)],
        ([f"`{command}`", *(measure_command(command, model) for model in models)] for command in COMMANDS),
    )


def report_window(bin_directory: Path, models: Sequence[Path]) -> None:
    rows: dict[str, list[str]] = {}
    for model in models:
        for line in subprocess.check_output([bin_directory / "feature_bench", model], text=True).splitlines():
            name, total_ms, max_stall_ms = line.split("\t")
            rows.setdefault(name, [name]).append(f"{total_ms} ({max_stall_ms})")
    print_table(["Window: ms until done (longest freeze)", *(model.stem for model in models)], rows.values())


def main() -> None:
    sections = ("launch", "commands", "window")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "bin_directory", metavar="programs", type=lambda text: Path(text).resolve(), help="such as build/test/bin"
    )
    parser.add_argument("--only", nargs="+", choices=sections, default=sections)
    parser.add_argument("--models", nargs="+", choices=MODELS, default=list(MODELS))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--keep", type=Path, help="a directory in which the generated models are cached")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temp_directory, start_virtual_screen(Path(temp_directory)) as screen:
        os.environ |= {"XDG_CONFIG_HOME": temp_directory, "XDG_DATA_HOME": temp_directory}
        models = [(arguments.keep or Path(temp_directory)).resolve() / f"{name}.obj" for name in arguments.models]
        for model in models:
            if not model.exists():
                write_sphere(model, *MODELS[model.stem])
        if "launch" in arguments.only:
            report_launch(arguments.bin_directory, models, screen, arguments.rounds)
        if "commands" in arguments.only:
            report_commands(arguments.bin_directory, models, arguments.rounds)
        if "window" in arguments.only:
            report_window(arguments.bin_directory, models)


if __name__ == "__main__":
    main()
