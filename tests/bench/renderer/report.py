#!/usr/bin/env python3
"""Benchmarks the renderer against Mesa's llvmpipe, compares their images, and prints a Markdown table."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

DEBIAN_MESA = "libOSMesa.so.8"
MAX_DIFFERING_PERCENT = 0.5
SUBMIT_MODES = ("arrays", "lists")


class Scene(NamedTuple):
    group: str
    name: str
    mesa_scene_name: str


@dataclass
class BenchmarkRunner:
    command: list[str]
    library: str
    mesa_libraries: list[str]
    round_count: int
    frame_directory: Path

    def run_tool(self, *arguments: object, env: dict[str, str] | None = None, cores: Sequence[int] = ()) -> str:
        affinity_prefix = ["taskset", "-c", ",".join(map(str, cores))] if cores else []
        return subprocess.check_output(
            [*affinity_prefix, *self.command, *map(str, arguments)], env=os.environ | (env or {}), text=True
        )

    def get_frame_path(self, scene: Scene, label: str) -> Path:
        return self.frame_directory / f"{scene.name}-{label}.ppm"

    def measure_burnish(self, scene: Scene, submit_mode: str, cores: Sequence[int] = ()) -> float:
        return float(
            self.run_tool(
                "time", self.library, scene.name, submit_mode, self.get_frame_path(scene, submit_mode), cores=cores
            )
        )

    def measure_mesa(self, mesa_library: str, scene: Scene, submit_mode: str) -> float:
        env = {"GALLIUM_DRIVER": "llvmpipe"}
        if "libEGL" in mesa_library:
            env["__EGL_VENDOR_LIBRARY_DIRS"] = str(Path(mesa_library).parents[1] / "share/glvnd/egl_vendor.d")
        return float(
            self.run_tool(
                "time", mesa_library, scene.mesa_scene_name, submit_mode, self.get_frame_path(scene, "mesa"), env=env
            )
        )

    def compute_differing_percent(self, scene: Scene) -> float:
        return max(
            float(self.run_tool("compare", self.get_frame_path(scene, "mesa"), self.get_frame_path(scene, submit_mode)))
            for submit_mode in SUBMIT_MODES
        )


def print_row(*cells: str) -> None:
    print(f"| {cells[0]:26} | " + " | ".join(f"{cell:>12}" for cell in cells[1:]) + " |", flush=True)


def print_header(*titles: str) -> None:
    print_row(*titles)
    print_row("---", *["--:"] * (len(titles) - 1))


def report_ratios(runner: BenchmarkRunner, scenes: list[Scene]) -> bool:
    """Returns whether every image matches Mesa's."""
    print_header("Scene", "Mesa, ms", "Arrays, ms", "Lists, ms", "Ratio", "Arrays only", "Differing")
    all_match = True
    for group, members in groupby(scenes, key=lambda scene: scene.group):
        ratios = []
        for scene in members:
            times: dict[str, list[float]] = {label: [] for label in ("mesa", *SUBMIT_MODES)}
            for submit_mode in SUBMIT_MODES * runner.round_count:
                times["mesa"] += [runner.measure_mesa(library, scene, submit_mode) for library in runner.mesa_libraries]
                times[submit_mode].append(runner.measure_burnish(scene, submit_mode))
            mesa, arrays, lists = map(min, times.values())
            ratios.append((mesa / min(arrays, lists), mesa / arrays))
            differing = "no peer"
            if scene.mesa_scene_name == scene.name:
                percent = runner.compute_differing_percent(scene)
                all_match &= percent <= MAX_DIFFERING_PERCENT
                differing = f"{percent:.2f}%"
            print_row(
                scene.name,
                *(f"{ms:.2f}" for ms in (mesa, arrays, lists)),
                *(f"{r:.1f}x" for r in ratios[-1]),
                differing,
            )
        means = (f"**{geometric_mean(column):.1f}x**" for column in zip(*ratios, strict=False))
        print_row(f"**{group}, geometric mean**", "", "", "", *means, "")
    return all_match


@contextmanager
def run_busy_loop(core: int) -> Iterator[None]:
    with subprocess.Popen(["taskset", "-c", str(core), "sh", "-c", "while :; do :; done"]) as process:
        try:
            yield
        finally:
            process.kill()


def report_threads(runner: BenchmarkRunner, scenes: list[Scene]) -> None:
    cores = sorted(os.sched_getaffinity(0))[:2]
    if len(cores) < 2:
        sys.exit("--threads needs two cores")

    def measure_min_time(scene: Scene, allowed_cores: Sequence[int]) -> float:
        return min(
            runner.measure_burnish(scene, submit_mode, allowed_cores)
            for submit_mode in SUBMIT_MODES * runner.round_count
        )

    print_header("Scene", "One core, ms", "Two, ms", "Speed-up", "One busy, ms", "Speed-up")
    for scene in scenes:
        one_core_ms, two_core_ms = measure_min_time(scene, cores[:1]), measure_min_time(scene, cores)
        with run_busy_loop(cores[1]):
            contended_ms = measure_min_time(scene, cores)
        print_row(
            scene.name,
            f"{one_core_ms:.2f}",
            f"{two_core_ms:.2f}",
            f"{one_core_ms / two_core_ms:.2f}x",
            f"{contended_ms:.2f}",
            f"{one_core_ms / contended_ms:.2f}x",
        )


def report_memory(runner: BenchmarkRunner) -> None:
    print_header("10 million triangles", "Geometry, MiB", "Peak beyond geometry and buffers, MiB")
    for submit_mode in SUBMIT_MODES:
        print_row(
            submit_mode,
            *(f"{float(size):.0f}" for size in runner.run_tool("memory", runner.library, submit_mode).split()),
        )


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", help="the renderer_bench executable (passed by run.sh)")
    parser.add_argument("library", help="a shared library with GL 1.1 and the OSMesa calls (passed by run.sh)")
    parser.add_argument(
        "--only", nargs="+", default=[], metavar="NAME", help="scenes, or groups: viewer, edits, state, geometry"
    )
    parser.add_argument("--rounds", type=int, default=3, help="each time is the best of this many (default: 3)")
    parser.add_argument(
        "--peer", action="append", default=[], help="a newer Mesa's libEGL.so.1, timed as well as Debian's"
    )
    parser.add_argument("--avx2", action="store_true", help="keep the renderer from using AVX-512")
    parser.add_argument("--keep", type=Path, metavar="DIRECTORY", help="the output directory for the images")
    mode_group = parser.add_mutually_exclusive_group()
    mode_group.add_argument("--threads", action="store_true", help="time one core, two, and two of which one is busy")
    mode_group.add_argument("--memory", action="store_true", help="measure the memory of a 10-million-triangle frame")
    return parser.parse_args()


def main() -> int:
    args = parse_arguments()
    with tempfile.TemporaryDirectory() as temp_directory:
        frame_directory = args.keep or Path(temp_directory)
        frame_directory.mkdir(parents=True, exist_ok=True)
        # Debian's Mesa comes last, so that its image is the reference for the comparison.
        runner = BenchmarkRunner(
            [args.tool, *["--avx2"] * args.avx2], args.library, [*args.peer, DEBIAN_MESA], args.rounds, frame_directory
        )
        scenes = [Scene(*line.split()) for line in runner.run_tool("list").splitlines()]
        if unknown := set(args.only).difference(*scenes):
            sys.exit(f"there is no scene or group named {', '.join(sorted(unknown))}")
        scenes = [scene for scene in scenes if not args.only or scene.name in args.only or scene.group in args.only]

        if args.memory:
            report_memory(runner)
        elif args.threads:
            report_threads(runner, scenes)
        elif not report_ratios(runner, scenes):
            sys.exit(f"an image differs from Mesa's in more than {MAX_DIFFERING_PERCENT}% of its pixels")
    return 0


if __name__ == "__main__":
    sys.exit(main())
