// Measures one scene on one GL library. report.py runs it many times and makes the tables. Without CMake:
//     g++ -O2 -std=c++23 -Irenderer/include tests/bench/renderer/*.cpp -lhwy -o renderer_bench
#include "image.h"
#include "scene_setup.h"

#include <hwy/targets.h>
#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <print>
#include <stdexcept>

namespace burnish::bench {
namespace {

constexpr const char* usage = R"(usage:
  renderer_bench list                                              each scene's group, name and fallback
  renderer_bench [--avx2] time LIBRARY SCENE arrays|lists OUT.ppm  the median frame, in milliseconds
  renderer_bench [--avx2] memory LIBRARY arrays|lists              MiB of geometry, and the frame's peak beyond it
  renderer_bench compare A.ppm B.ppm                               the percentage of pixels that differ)";

std::vector<std::pair<std::string, std::vector<Scene>>> makeSceneGroups() {
    return {{"viewer", makeViewerScenes()},
            {"edits", makeEditScenes()},
            {"state", makeStateScenes()},
            {"geometry", makeGeometryScenes()}};
}

Scene findScene(const std::string& name) {
    for (const auto& [group, scenes] : makeSceneGroups()) {
        if (const auto found = std::ranges::find(scenes, name, &Scene::name); found != scenes.end()) return *found;
    }
    throw std::runtime_error("there is no scene named " + name);
}

SubmitMode parseSubmitMode(const std::string& name) {
    if (name != "arrays" && name != "lists") throw std::runtime_error(usage);
    return name == "lists" ? SubmitMode::Lists : SubmitMode::Arrays;
}

void openScene(const std::string& library, const Scene& scene) {
    openLibrary(library, scene.width, scene.height, scene.format);
    setCommonState(scene);
}

void requireNoError() {
    if (const GLenum error = gl.GetError()) throw std::runtime_error("GL error " + std::to_string(error));
}

// Times each frame from its first GL call until glFinish returns. The first two frames are a warm-up and are excluded.
double measureMedianFrameMs(const FrameFunction& draw) {
    using Clock = std::chrono::steady_clock;
    std::vector<double> frameTimesMs;
    double totalMs = 0;
    for (int frame = -2; frame < 9 || totalMs < 250; ++frame) {
        const auto start = Clock::now();
        draw(frame);
        gl.Finish();
        if (frame < 0) continue;
        frameTimesMs.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
        totalMs += frameTimesMs.back();
    }
    std::ranges::sort(frameTimesMs);
    return frameTimesMs[frameTimesMs.size() / 2];
}

void printTime(const std::string& library, const Scene& scene, SubmitMode submitMode, const std::string& imagePath) {
    openScene(library, scene);
    const FrameFunction draw = scene.prepare(submitMode);
    const double milliseconds = measureMedianFrameMs(draw);
    draw(1000);
    saveImage(imagePath, scene.width, scene.height, scene.format == OSMESA_COLOR_INDEX);
    requireNoError();
    std::println("{:g}", milliseconds);
}

double readStatusMebibytes(const std::string& field) {
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(field)) return std::stod(line.substr(field.size())) / 1024;
    }
    throw std::runtime_error("/proc/self/status has no field " + field);
}

double measureResidentMebibytes() {
    malloc_trim(0);
    return readStatusMebibytes("VmRSS:");
}

// Prints the memory of the geometry (the client arrays, or the display list compiled from them) and the peak above that
// during rendering, in MiB.
void printMemory(const std::string& library, SubmitMode submitMode) {
    const Scene scene{"model-10m", prepareModelScene<10000, 500>};
    openScene(library, scene);
    beginFrame(0);
    gl.Finish();
    const double mibWithBuffers = measureResidentMebibytes();
    const FrameFunction draw = scene.prepare(submitMode);
    const double mibWithGeometry = measureResidentMebibytes();

    constexpr int resetPeak = 5;  // See proc(5).
    if (!(std::ofstream("/proc/self/clear_refs") << resetPeak << std::flush)) {
        throw std::runtime_error("cannot reset the peak of resident memory");
    }
    for (int frame = 0; frame < 3; ++frame) {
        draw(frame);
        gl.Finish();
    }
    requireNoError();
    std::println("{} {}", mibWithGeometry - mibWithBuffers, readStatusMebibytes("VmHWM:") - mibWithGeometry);
}

void runCommand(std::vector<std::string> arguments) {
    // The library shares this process's Highway state. Newer instruction sets have the lower target bits.
    if (std::erase(arguments, "--avx2") > 0) hwy::DisableTargets(HWY_AVX2 - 1);

    const auto isCommand = [&](const char* command, std::size_t operandCount) {
        return arguments.size() == operandCount + 1 && arguments[0] == command;
    };
    if (isCommand("list", 0)) {
        for (const auto& [group, scenes] : makeSceneGroups()) {
            for (const Scene& scene : scenes) std::println("{} {} {}", group, scene.name, scene.fallbackName);
        }
    } else if (isCommand("time", 4)) {
        printTime(arguments[1], findScene(arguments[2]), parseSubmitMode(arguments[3]), arguments[4]);
    } else if (isCommand("memory", 2)) {
        printMemory(arguments[1], parseSubmitMode(arguments[2]));
    } else if (isCommand("compare", 2)) {
        std::println("{:g}", computeDifferencePercent(arguments[1], arguments[2]));
    } else {
        throw std::runtime_error(usage);
    }
}

}  // namespace
}  // namespace burnish::bench

int main(int argc, char** argv) {
    try {
        burnish::bench::runCommand({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::println(stderr, "renderer_bench: {}", error.what());
        return 1;
    }
}
