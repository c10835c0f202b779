#include "document/recovery.h"
#include "models/files/document_file.h"
#include "models/library/default_scene.h"
#include "models/library/presets.h"
#include "models/open/open.h"
#include "ui/features.h"
#include "ui/files/dialogs.h"
#include "ui/files/recent_files.h"
#include "ui/files/saving.h"
#include "ui/files/shape_menu.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QDir>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

#include <utility>

namespace burnish {
namespace {

constexpr QLatin1StringView failedLoadTopic("failed load");

class OpenActions : public QObject {
    Q_OBJECT

public:
    explicit OpenActions(MainWindow& window) : QObject(&window), window_(window), document_(window.document()) {
        QMenu& menu = window.menu(Menu::File);
        menu.addAction(tr("&New"), QKeySequence::New, this, [this] {
            if (confirmDiscard(window_)) document_.reset(makeDefaultScene());
        });
        addToolButton(
            menu.addAction(loadIcon("open"), tr("&Open…"), QKeySequence::Open, this, &OpenActions::browseForFile));
        QMenu* recent = menu.addMenu(tr("Open &recent"));
        connect(recent, &QMenu::aboutToShow, this, [this, recent] { populateRecentMenu(*recent); });
        addToolButton(menu.addMenu(makeShapeMenu(window)))->setPopupMode(QToolButton::InstantPopup);

        connect(&document_, &Document::replaced, this, [this] {
            window_.notices().dismiss(Notice().topic);
            window_.notices().dismiss(failedLoadTopic);
        });
        connect(&document_, &Document::loadingChanged, this, [this](bool loading) {
            if (loading) window_.notices().dismiss(failedLoadTopic);
        });
        connect(&document_, &Document::loadFailed, this, [this](const QString& message) {
            window_.notices().post({.text = message, .topic = failedLoadTopic});
        });
        connect(&document_, &Document::saved, this, [this] { window_.notices().dismiss(failedLoadTopic); });
        connect(&document_, &Document::fileChanged, this, [this, previous = FileState::Current]() mutable {
            const FileState state = document_.fileState();
            if (std::exchange(previous, state) != state && state == FileState::Current)
                window_.notices().dismiss(failedLoadTopic);
        });
        connect(&document_, &Document::opened, this, [](const QString& path) {
            if (isAutosave(path)) return;
            addRecentFile(path);
            saveLastDirectory(path);
        });
    }

private:
    QToolButton* addToolButton(QAction* action) {
        window_.toolBar().addAction(action);
        auto* button = qobject_cast<QToolButton*>(window_.toolBar().widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        return button;
    }

    void browseForFile() {
        const QString path = promptForOpenPath(
            &window_, tr("Open"),
            {makeNameFilter(tr("Models, documents and presets"), getModelSuffixes() << documentSuffix << presetSuffix),
             makeNameFilter(tr("Burnish documents"), {documentSuffix})});
        if (!path.isEmpty()) openPath(path);
    }

    void openPath(const QString& path) {
        if (confirmDiscard(window_)) document_.open(path);
    }

    void populateRecentMenu(QMenu& menu) {
        menu.clear();
        for (const QString& path : getRecentFiles()) {
            const QString label = escapeMenuText(QDir::toNativeSeparators(path));
            connect(
                menu.addAction(label), &QAction::triggered, this, [=, this] { openPath(path); }, Qt::QueuedConnection);
        }
        menu.addSeparator();
        menu.addAction(tr("Clear this list"), clearRecentFiles)->setDisabled(getRecentFiles().isEmpty());
    }

    MainWindow& window_;
    Document& document_;
};

}  // namespace

void addOpenActions(const EditorContext& context) { new OpenActions(context.window); }

}  // namespace burnish

#include "open_actions.moc"
