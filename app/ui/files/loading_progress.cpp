#include "ui/features.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace burnish {
namespace {

// The delay before the progress bar appears, so that short loads cause no flicker.
constexpr int progressDelayMs = 250;
constexpr int progressSteps = 1000;

void showProgress(MainWindow& window) {
    auto* bar = new QProgressBar;
    bar->setAccessibleName(MainWindow::tr("Loading progress"));
    bar->setTextVisible(false);
    bar->setRange(0, 0);
    QObject::connect(&window.document(), &Document::loadProgressed, bar, [bar](float fraction) {
        bar->setMaximum(progressSteps);
        bar->setValue(int(fraction * progressSteps));
    });
    auto* cancel = new QPushButton(MainWindow::tr("Cancel"));
    cancel->setShortcut(Qt::Key_Escape);
    QObject::connect(cancel, &QPushButton::clicked, &window.document(), &Document::cancelLoading);
    window.notices().post("loading", {new QLabel(MainWindow::tr("Loading…")), bar, cancel});
    window.setBusy(true);
}

}  // namespace

void addLoadingProgress(const EditorContext& context) {
    MainWindow& window = context.window;
    auto* delayTimer = new QTimer(&window);
    delayTimer->setSingleShot(true);
    QObject::connect(delayTimer, &QTimer::timeout, &window, [&window] { showProgress(window); });
    const auto handleLoadingChanged = [&window, delayTimer](bool loading) {
        if (loading) {
            delayTimer->start(progressDelayMs);
        } else {
            delayTimer->stop();
            window.notices().dismiss("loading");
            window.setBusy(false);
        }
    };
    QObject::connect(&context.document, &Document::loadingChanged, &window, handleLoadingChanged);
    if (context.document.isLoading()) handleLoadingChanged(true);
}

}  // namespace burnish
