// burnish-import MODEL CREASE_ANGLE Y|Z [SEARCH_FOLDER...] reads a model for Burnish, and answers as ipc_archive.h
// describes.
#include "job.h"
#include "models/files/file_error.h"
#include "models/import/ipc_archive.h"
#include "models/library/translations.h"
#include "models/platform.h"
#include "read_model.h"

#include <assimp/Importer.hpp>

#include <clocale>
#include <cstdio>

namespace burnish {
namespace {

class Answer : public IpcArchive {
public:
    Answer() : IpcArchive(Mode::Writing) {}

    template <class... Values>
    void send(IpcMessage message, Values... values) {
        serialize(message);
        (serialize(values), ...);
        std::fflush(output_);
    }

private:
    void transferRawBytes(void* bytes, std::size_t count) override {
        if (count > 0 && std::fwrite(bytes, 1, count, output_) != count) std::_Exit(1);
    }

    std::FILE* output_ = detachStandardOutput();
};

[[noreturn]] void serve(const ModelSource& source) {
    Answer answer;
    ImportJob job(source);
    job.report = [&](float fraction) { answer.send(IpcMessage::Progress, fraction); };
    job.allow = limitResources;
    Assimp::Importer importer;
    try {
        const Model model = readModel(importer, job);
        job.warnings.removeDuplicates();
        answer.send(IpcMessage::Model, model, job.warnings);
    } catch (const FileError& error) {
        answer.send(IpcMessage::Failure, error.cause());
    } catch (const std::bad_alloc&) {
        answer.send(IpcMessage::Failure, outOfMemoryCause());
    }
    // Freeing Assimp's scene, face by face, can take as long as reading it did.
    std::_Exit(0);
}

}  // namespace
}  // namespace burnish

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const burnish::Translations translations;
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 4) {
        const QString note = burnish::ImportJob::tr("Burnish runs this program to read models. It is of no use alone.");
        std::fprintf(stderr, "%s\n", qPrintable(note));
        return 2;
    }
    // Qt has just taken up the user's locale, in which the C library might expect decimal commas.
    std::setlocale(LC_NUMERIC, "C");
    burnish::serve({.path = arguments[1],
                    .creaseAngle = arguments[2].toFloat(),
                    .searchDirectories = arguments.sliced(4),
                    .upAxis = arguments[3] == "Z" ? burnish::UpAxis::Z : burnish::UpAxis::Y});
}
