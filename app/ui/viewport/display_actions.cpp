#include "ui/viewport/display_actions.h"

#include "ui/document_observers.h"
#include "ui/widgets/color_picker.h"

#include <QActionGroup>
#include <QMenu>
#include <QWidgetAction>

namespace burnish {

DisplayActions::DisplayActions(Viewport& viewport)
    : ViewportTool(viewport),
      menu_(new QMenu(tr("Display"), &viewport)),
      orientation_(
          bindToggle(makeToggleAction("orientation", tr("Face orientation"), Qt::Key_O), &Display::faceOrientation)) {
    orientation_->setToolTip(tr("Face orientation: fronts in blue, backs in red (O)"));
    addExclusiveActions(*menu_, &Display::shading,
                        {{tr("Flat shading"), Shading::Flat},
                         {tr("Smooth shading"), Shading::Smooth},
                         {tr("Per-pixel shading"), Shading::PerPixel}});
    menu_->addSeparator();
    menu_->addAction(bindToggle(makeToggleAction({}, tr("Wireframe"), Qt::Key_W), &Display::wireframe));
    menu_->addAction(bindToggle(makeToggleAction({}, tr("Normals"), Qt::Key_N), &Display::normals));
    menu_->addSeparator();
    addBackgrounds();
}

void DisplayActions::observeDisplay(const std::function<void(const Display&)>& refresh) {
    burnish::observeDocument(document(), SceneAspect::Display, this,
                             [this, refresh] { refresh(document().scene().display); });
}

QAction* DisplayActions::bindToggle(QAction* action, bool Display::* member) {
    connect(action, &QAction::triggered, this,
            [this, member](bool on) { document().changeDisplay([&](Display& display) { display.*member = on; }); });
    observeDisplay([action, member](const Display& display) { action->setChecked(display.*member); });
    return action;
}

template <class Value>
void DisplayActions::addExclusiveActions(QMenu& menu, Value Display::* member,
                                         const QList<std::pair<QString, Value>>& choices) {
    auto* group = new QActionGroup(this);
    for (const auto& choice : choices) {
        QAction* action = menu.addAction(choice.first, this, [this, member, value = choice.second] {
            document().changeDisplay([&](Display& display) { display.*member = value; });
        });
        action->setCheckable(true);
        action->setActionGroup(group);
        observeDisplay([action, member, value = choice.second](const Display& display) {
            action->setChecked(display.*member == value);
        });
    }
}

void DisplayActions::addBackgrounds() {
    QMenu* backgrounds = menu_->addMenu(tr("Background"));
    const auto makeSolidBackground = [](float grey) { return Background{glm::vec3(grey), glm::vec3(grey)}; };
    addExclusiveActions(*backgrounds, &Display::background,
                        {{tr("Dark studio"), Background()},
                         {tr("Light studio"), {{0.94F, 0.945F, 0.955F}, {0.68F, 0.69F, 0.72F}}},
                         {tr("Sky"), {{0.36F, 0.55F, 0.82F}, {0.86F, 0.89F, 0.92F}}},
                         {tr("Black"), makeSolidBackground(0)},
                         {tr("Grey"), makeSolidBackground(0.46F)},
                         {tr("White"), makeSolidBackground(1)}});

    QMenu* custom = backgrounds->addMenu(tr("Any colour"));
    auto* picker = new ColorPicker;
    picker->setContentsMargins(8, 8, 8, 8);
    picker->setFixedWidth(280);
    auto* widgetAction = new QWidgetAction(custom);
    widgetAction->setDefaultWidget(picker);
    custom->addAction(widgetAction);
    connect(custom, &QMenu::aboutToShow, picker,
            [this, picker] { picker->setValue({document().scene().display.background.top, 1}); });
    connect(picker, &ColorPicker::edited, this, [this](const glm::vec4& color) {
        document().changeDisplay([&](Display& display) { display.background = {color, color}; });
    });
}

}  // namespace burnish
