// The operating system functions that Qt does not provide.
#pragma once

#include <QProcessEnvironment>

#include <array>
#include <cstdio>

namespace burnish {

// Limits this process's memory and CPU time according to the input size `inputBytes`.
void limitResources(qint64 inputBytes);

// Whether `signal` indicates that a process exceeded its CPU time limit.
bool isTimeLimitSignal(int signal);

// Returns a stream for the original stdout, and redirects later writes to stdout, such as by libraries, to stderr.
std::FILE* detachStandardOutput();

// Advises the kernel to use huge pages for `memory`, which makes filling it faster.
void requestHugePages(void* memory, std::size_t bytes);

// Configures `environment` so that a child process allocates all of its memory in huge pages.
void requestHugePages(QProcessEnvironment& environment);

// Flushes a file's data to its device. Returns false and sets errno if that fails.
bool syncFile(int descriptor);

// Makes a write beyond the file size limit fail with an error. By default it terminates the process.
void ignoreFileSizeSignal();

// Whether stderr is a terminal.
bool isStderrTerminal();

inline constexpr std::array displayVariables{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"};

// Whether the environment names a display. It may still be unreachable.
bool hasDisplay();

}  // namespace burnish
