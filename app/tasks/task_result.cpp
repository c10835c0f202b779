#include "tasks/task_result.h"

#include "models/files/file_error.h"

#include <new>

namespace burnish {

TaskError TaskError::fromCurrentException() {
    try {
        throw;
    } catch (const FileError& error) {
        return {.message = error.message()};
    } catch (const std::bad_alloc&) {
        return {.message = tr("There is not enough memory."), .isOutOfMemory = true};
    }
}

}  // namespace burnish
