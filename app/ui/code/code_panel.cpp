#include "ui/code/code_view.h"
#include "ui/features.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/message_card.h"
#include "ui/widgets/segmented_control.h"
#include "ui/window/main_window.h"

#include <QClipboard>
#include <QDockWidget>
#include <QGuiApplication>
#include <QLabel>
#include <QStatusBar>
#include <QToolButton>

namespace burnish {
namespace {

class CodePanel : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(MainWindow& window) : code_(new LiveCode(window.document(), this)) {
        auto* formSelector = new SegmentedControl({tr("Float"), tr("Integer")});
        formSelector->setAccessibleName(tr("Form of the calls"));
        formSelector->setToolTip(tr("glMaterialfv or glMaterialiv"));
        QToolButton* copy = makeIconButton("copy", tr("Copy the code"));
        QLabel* help = makeNote();
        setColumnLayout(this, {makeHBox({formSelector, copy}), help, new CodeView(*code_), errorCard_});
        errorCard_->hide();

        const auto selectForm = [this, help](int form) {
            code_->setForm(GlForm(form));
            help->setText(GlForm(form) == GlForm::Float
                              ? tr("Drag a number, or click it and type. The latest change is marked. Click a part of "
                                   "the model to see its material.")
                              : tr("glMaterialiv turns a colour's integer c into (2c + 1) / (2³² − 1), so 1.0 is "
                                   "2147483647, and 255 is black. Shininess and indexes are taken as they are."));
        };
        selectForm(formSelector->currentIndex());
        connect(formSelector, &SegmentedControl::activated, this, selectForm);
        connect(copy, &QToolButton::clicked, this, [this, &window] {
            QGuiApplication::clipboard()->setText(code_->toText());
            window.statusBar()->showMessage(tr("Copied the code"), 3000);
        });
        connect(code_, &LiveCode::updated, this, &CodePanel::updateErrorCard);
    }

    LiveCode& code() const { return *code_; }

private:
    void updateErrorCard() {
        const std::optional<LiveCode::Rejection>& rejection = code_->rejection();
        if (rejection) {
            errorCard_->setMessage(rejection->error.isEmpty() ? tr("That would not compile")
                                                              : QString("glGetError() → ") + rejection->error,
                                   rejection->reason);
        }
        errorCard_->setVisible(rejection.has_value());
    }

    LiveCode* code_;
    MessageCard* errorCard_ = new MessageCard(loadIcon("error", &ThemeColors::danger));
};

}  // namespace

void addGlCode(const EditorContext& context) {
    MainWindow& window = context.window;
    auto* panel = new CodePanel(window);
    const QDockWidget& dock = window.addPanel("code", CodePanel::tr("GL code"), panel, DockPosition::Learn);
    QObject::connect(&dock, &QDockWidget::visibilityChanged, &panel->code(), &LiveCode::setActive);
    const auto* viewport = &context.viewport;
    QObject::connect(
        viewport, &Viewport::painted, panel, [=] { panel->code().setImageSize(viewport->imageSize()); },
        Qt::QueuedConnection);
}

}  // namespace burnish

#include "code_panel.moc"
