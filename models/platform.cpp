#include "models/platform.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#include <QThread>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <memory>

namespace burnish {
namespace {

constexpr rlim_t mebibyte = 1 << 20;

// Qt defines __has_feature for the compilers that lack it.
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
constexpr bool hasAddressSanitizer = true;
#else
constexpr bool hasAddressSanitizer = false;
#endif

template <class Resource>
void setSoftLimit(Resource resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

}  // namespace

void limitResources(qint64 inputBytes) {
    const auto input = static_cast<rlim_t>(inputBytes);
    setSoftLimit(RLIMIT_CORE, 0);
    setSoftLimit(RLIMIT_CPU, 10 + 10 * input / mebibyte);
    if (hasAddressSanitizer) return;  // AddressSanitizer maps terabytes of shadow memory.
    const rlim_t physicalMemory = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    const rlim_t threadStacks = 8 * mebibyte * QThread::idealThreadCount();
    setSoftLimit(RLIMIT_DATA, std::min(1024 * mebibyte + 500 * input, physicalMemory) + threadStacks);
}

bool isTimeLimitSignal(int signal) { return signal == SIGXCPU; }

std::FILE* detachStandardOutput() {
    const int output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    // A large pipe buffer lets the reader and the writer run concurrently.
    fcntl(output, F_SETPIPE_SZ, static_cast<int>(mebibyte));
    return fdopen(output, "wb");
}

void requestHugePages(void* memory, std::size_t bytes) {
    constexpr std::size_t hugePageSize = 2 * mebibyte;
    if (std::align(hugePageSize, hugePageSize, memory, bytes))
        madvise(memory, bytes - bytes % hugePageSize, MADV_HUGEPAGE);
}

void requestHugePages(QProcessEnvironment& environment) {
    environment.insert("GLIBC_TUNABLES",
                       "glibc.malloc.hugetlb=1:glibc.malloc.arena_max=1:glibc.malloc.mmap_max=0:"
                       "glibc.malloc.trim_threshold=4000000000");
}

// EINVAL means that the file system does not support synchronization.
bool syncFile(int descriptor) { return fdatasync(descriptor) == 0 || errno == EINVAL; }

void ignoreFileSizeSignal() { std::signal(SIGXFSZ, SIG_IGN); }

bool isStderrTerminal() { return isatty(STDERR_FILENO) == 1; }

bool hasDisplay() { return !std::ranges::all_of(displayVariables, qEnvironmentVariableIsEmpty); }

}  // namespace burnish
