#include "ui/model/missing_textures.h"

#include "document/document.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QFileInfo>

namespace burnish {
namespace {

constexpr QLatin1StringView missingTexturesTopic("missing textures");

// Checks the file system too, because a decoded image outlives its file.
QStringList listUnavailableTextures(const Model& model) {
    QStringList paths;
    for (const Material& material : model.materials) {
        const std::optional<Texture>& texture = material.texture;
        if (!texture) continue;
        if (!texture->isLoaded() || (texture->image->embedded.isEmpty() && !QFileInfo(texture->path).isReadable()))
            paths << texture->path;
    }
    paths.removeDuplicates();
    return paths;
}

void reportUnavailableTextures(MainWindow& window, const QString& documentPath) {
    window.notices().dismiss(missingTexturesTopic);
    const QStringList paths = listUnavailableTextures(window.document().scene().model);
    if (paths.isEmpty()) return;
    const QString text = MainWindow::tr(
                             "“%1” was saved with only the paths of these textures, which are missing or "
                             "unreadable:")
                             .arg(QFileInfo(documentPath).fileName());
    window.notices().post(
        {.kind = Notice::Kind::Warning, .text = text + '\n' + paths.join('\n'), .topic = missingTexturesTopic});
}

}  // namespace

void addMissingTextureNotices(MainWindow& window) {
    Document& document = window.document();
    Notices& notices = window.notices();
    QObject::connect(&document, &Document::saved, &notices,
                     [&window](const QString& path) { reportUnavailableTextures(window, path); });
    QObject::connect(&document, &Document::replaced, &notices, [&notices] { notices.dismiss(missingTexturesTopic); });
    QObject::connect(&document, &Document::changed, &notices, [&document, &notices] {
        const bool isPosted = notices.findChild<QWidget*>(missingTexturesTopic) != nullptr;
        if (isPosted && listUnavailableTextures(document.scene().model).isEmpty())
            notices.dismiss(missingTexturesTopic);
    });
}

}  // namespace burnish
