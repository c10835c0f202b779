#pragma once

#include "models/open/open.h"
#include "tasks/task.h"

#include <QObject>

namespace burnish {

// Reads one file at a time on a worker thread, and emits its signals on the thread that owns the Loader.
class Loader : public QObject {
    Q_OBJECT

public:
    using ReadFunction = std::function<OpenResult(const Progress&)>;
    using ResultCallback = std::function<void(const OpenResult&)>;

    using QObject::QObject;

    // Cancels any read in progress and starts `read`. `path` is used only in error messages.
    void start(const QString& path, const ReadFunction& read, const ResultCallback& onLoaded);
    void cancel();
    bool isBusy() const { return busy_; }

signals:
    void busyChanged(bool busy);
    void progressed(float fraction);
    void failed(const QString& message);

private:
    void setBusy(bool busy);

    Task<OpenResult> task_;
    bool busy_ = false;
};

}  // namespace burnish
