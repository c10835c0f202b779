#pragma once

#include <QCoreApplication>
#include <QString>

#include <expected>

namespace burnish {

struct TaskError {
    QString message;  // Translated plain text.
    bool isOutOfMemory = false;

    // Converts the exception being handled if it is a FileError or std::bad_alloc, and rethrows any other.
    static TaskError fromCurrentException();

    Q_DECLARE_TR_FUNCTIONS(TaskError)
};

template <class T>
using TaskResult = std::expected<T, TaskError>;

}  // namespace burnish
