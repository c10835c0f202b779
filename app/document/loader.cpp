#include "document/loader.h"

namespace burnish {

void Loader::start(const QString& path, const ReadFunction& read, const ResultCallback& onLoaded) {
    const auto onResult = [this, path, onLoaded](const TaskResult<OpenResult>& opened) {
        setBusy(false);
        if (opened) {
            onLoaded(*opened);
        } else if (opened.error().isOutOfMemory) {
            emit failed(FileError(path, tr("There is not enough memory to open it.")).message());
        } else {
            emit failed(opened.error().message);
        }
    };
    task_.start({read}, onResult, [this](float fraction) { emit progressed(fraction); });
    setBusy(true);
}

void Loader::cancel() {
    task_.cancel();
    setBusy(false);
}

void Loader::setBusy(bool busy) {
    if (std::exchange(busy_, busy) != busy) emit busyChanged(busy);
}

}  // namespace burnish
