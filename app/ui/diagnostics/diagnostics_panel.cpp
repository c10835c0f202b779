#include "teaching/diagnostics/diagnostics_controller.h"
#include "ui/features.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/message_card.h"
#include "ui/window/main_window.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStatusBar>
#include <QToolButton>

namespace burnish {
namespace {

// Applies a finding's quick fix on a click, and previews it on hover.
class FixButton : public QPushButton {
public:
    FixButton(DiagnosticsController& diagnostics, qsizetype finding)
        : QPushButton(diagnostics.findings().at(finding).fixLabel), diagnostics_(diagnostics), finding_(finding) {
        connect(this, &QPushButton::clicked, &diagnostics, [&diagnostics, finding] { diagnostics.applyFix(finding); });
    }

protected:
    void enterEvent(QEnterEvent*) override { diagnostics_.previewFix(finding_); }
    void leaveEvent(QEvent*) override { diagnostics_.previewFix({}); }

private:
    DiagnosticsController& diagnostics_;
    qsizetype finding_;
};

class DiagnosticsPanel : public QWidget {
    Q_OBJECT

public:
    explicit DiagnosticsPanel(DiagnosticsController& diagnostics) : diagnostics_(diagnostics) {
        const QStringList checks{tr("Light reaches the surface."),
                                 tr("Every spot falls on the model."),
                                 tr("No faces are inside out."),
                                 tr("No back material is hidden by one-sided lighting."),
                                 tr("The colour material overrides no edit."),
                                 tr("No surface is washed out by a shininess of 0."),
                                 tr("No highlight is lost between the vertices."),
                                 tr("No colours are badly clipped."),
                                 tr("Ramp indexes are in order.")};
        noFindingsCard_->setMessage(tr("Nothing in view looks wrong"), checks.join('\n'));
        setColumnLayout(this, {makeHeadingLabel(tr("Why does it look wrong?"), 1.2), hintLabel_, noFindingsCard_});
        layout()->setContentsMargins(12, 10, 12, 4);
        hintLabel_->hide();
        noFindingsCard_->hide();
        connect(&diagnostics, &DiagnosticsController::updated, this, &DiagnosticsPanel::updateFindings);
    }

private:
    void updateFindings() {
        const QList<Finding>& findings = diagnostics_.findings();
        QStringList texts;
        for (const Finding& finding : findings) texts << finding.title << finding.explanation << finding.fixLabel;
        if (std::exchange(texts_, texts) != texts) {
            for (QWidget* card : std::exchange(cards_, {})) {
                card->hide();
                card->deleteLater();
            }
            for (qsizetype i = 0; i < findings.size(); ++i) addCard(i);
        }
        for (const QWidget* card : std::as_const(cards_))
            card->findChild<QPushButton*>()->setEnabled(diagnostics_.canApplyFixes());
        hintLabel_->setHidden(findings.isEmpty());
        if (diagnostics_.canApplyFixes()) noFindingsCard_->setVisible(findings.isEmpty());
    }

    void addCard(qsizetype index) {
        const Finding& finding = diagnostics_.findings().at(index);
        auto* card = new MessageCard(loadIcon("warning", &ThemeColors::warning));
        card->setMessage(finding.title, finding.explanation);
        card->addButton(new FixButton(diagnostics_, index));
        layout()->addWidget(card);
        cards_ << card;
    }

    DiagnosticsController& diagnostics_;
    QLabel* hintLabel_ = makeNote(tr("Point at a fix to try it. Any fix can be undone."));
    MessageCard* noFindingsCard_ = new MessageCard(loadIcon("check", &ThemeColors::accent));
    QList<QWidget*> cards_;
    QStringList texts_;
};

// Creates the status bar button that is visible only while there are findings.
QWidget* makeBadge(DiagnosticsController& diagnostics, const QAction& showAction) {
    auto* badge = new QToolButton;
    badge->setIcon(loadIcon("warning", &ThemeColors::warning));
    badge->setIconSize({14, 14});
    badge->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    badge->setAccessibleName(DiagnosticsPanel::tr("Why does it look wrong?"));
    badge->setToolTip(badge->accessibleName());
    // The status bar must not grow when the badge appears, because that would resize the viewport.
    badge->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    badge->setStyleSheet("padding: 0 4px");
    QObject::connect(badge, &QToolButton::clicked, &showAction, &QAction::trigger);
    QObject::connect(&diagnostics, &DiagnosticsController::updated, badge, [badge, &diagnostics] {
        const QList<Finding>& findings = diagnostics.findings();
        badge->setHidden(findings.isEmpty());
        if (findings.isEmpty()) return;
        const QString& first = findings.first().title;
        badge->setText(
            findings.size() == 1 ? first : DiagnosticsPanel::tr("%1, and %2 more").arg(first).arg(findings.size() - 1));
    });
    return badge;
}

}  // namespace

void addDiagnostics(const EditorContext& context) {
    MainWindow& window = context.window;
    auto* viewport = &context.viewport;
    auto* diagnostics = new DiagnosticsController(context.document, viewport->renderQueue(), viewport);
    QObject::connect(viewport, &Viewport::painted, diagnostics, [=] { diagnostics->setImageSize(viewport->size()); });
    window.addPanel("check-up", DiagnosticsPanel::tr("Check-up"),
                    makeScrollableColumn({new DiagnosticsPanel(*diagnostics)}), DockPosition::Learn);
    const QAction* showAction =
        window.menu(Menu::Help).addAction(DiagnosticsPanel::tr("&Why does it look wrong?"), &window, [&window] {
            window.showPanel("check-up");
        });
    QWidget* badge = makeBadge(*diagnostics, *showAction);
    window.statusBar()->addPermanentWidget(badge);
    badge->hide();
}

}  // namespace burnish

#include "diagnostics_panel.moc"
