#include "ui/model/missing_model.h"

#include "document/document.h"
#include "models/files/paths.h"
#include "models/open/open.h"
#include "ui/files/dialogs.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QFileInfo>

#include <utility>

namespace burnish {
namespace {

constexpr QLatin1StringView missingModelTopic("missing model");

void replaceModelFile(Document& document, const QString& path) {
    ModelSource source = document.scene().model.source;
    source.path = makeAbsolutePath(path);
    document.reload(source);
}

class MissingModelNotices : public QObject {
    Q_OBJECT

public:
    explicit MissingModelNotices(MainWindow& window) : QObject(&window), window_(window), document_(window.document()) {
        connect(&document_, &Document::changed, this, [this](const SceneDelta& delta) {
            if (delta.affects(SceneAspect::Geometry)) updateNotice();
        });
        connect(&document_, &Document::replaced, this, &MissingModelNotices::showImportFailure);
        connect(&document_, &Document::saved, this, &MissingModelNotices::reportSaveWithoutModel);
        showImportFailure();
    }

private:
    const Model& model() const { return document_.scene().model; }

    bool isModelAvailable() const {
        return !model().importFailure && (model().source.path.isEmpty() || QFileInfo::exists(model().source.path));
    }

    void updateNotice() {
        if (shownFailure_ != model().importFailure || (noticePosted_ && isModelAvailable())) showImportFailure();
    }

    void showImportFailure() {
        shownFailure_ = model().importFailure;
        noticePosted_ = false;
        window_.notices().dismiss(missingModelTopic);
        if (!shownFailure_) return;
        postNotice(tr("The model “%1” could not be opened: %2. Your edits and lights are kept.")
                       .arg(model().source.path, shownFailure_->cause));
    }

    void reportSaveWithoutModel(const QString& path) {
        if (isModelAvailable()) return;
        postNotice(tr("“%1” was saved with your edits and lights, but its model “%2” is missing or unreadable. "
                      "A document contains no geometry.")
                       .arg(QFileInfo(path).fileName(), model().source.path));
    }

    void postNotice(const QString& text) {
        Notice notice{.kind = Notice::Kind::Warning, .text = text, .topic = missingModelTopic};
        if (const QString candidate = shownFailure_.value_or(ImportFailure()).candidatePath; !candidate.isEmpty()) {
            notice.text += '\n' + tr("A file with the same name is at “%1”.").arg(candidate);
            notice.actions.append({tr("Use it"), [this, candidate] { replaceModelFile(document_, candidate); }});
        }
        notice.actions.append({tr("Choose model…"), [this] { browseForModel(window_); }});
        window_.notices().post(notice);
        noticePosted_ = true;
    }

    MainWindow& window_;
    Document& document_;
    std::optional<ImportFailure> shownFailure_;
    bool noticePosted_ = false;
};

}  // namespace

void addMissingModelNotices(MainWindow& window) { new MissingModelNotices(window); }

void browseForModel(MainWindow& window) {
    const QString path = promptForOpenPath(&window, MissingModelNotices::tr("Choose the model"),
                                           {makeNameFilter(MissingModelNotices::tr("Models"), getModelSuffixes())});
    if (!path.isEmpty()) replaceModelFile(window.document(), path);
}

}  // namespace burnish

#include "missing_model.moc"
