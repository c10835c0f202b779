#include "ui/lighting/solo_badge.h"

#include "ui/theme/icons.h"
#include "ui/viewport/viewport.h"

#include <QCoreApplication>
#include <QToolButton>

namespace burnish {
namespace {

class SoloBadge {
    Q_DECLARE_TR_FUNCTIONS(SoloBadge)
};

}  // namespace

void addSoloBadge(Viewport& viewport) {
    Document& document = viewport.document();
    auto* badge = new QToolButton;
    badge->setObjectName("soloBadge");
    badge->setProperty("role", "badge");
    badge->setIcon(loadIcon("close"));
    badge->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    badge->setToolTip(SoloBadge::tr("The other lights are hidden. Click to end Solo."));
    QWidget* card = viewport.addCard({badge});
    QObject::connect(badge, &QToolButton::clicked, &document, [&document] { document.setSoloLight({}); });
    const auto refresh = [&document, badge, card] {
        const std::optional<int> light = document.soloLight();
        badge->setText(SoloBadge::tr("Solo: light %1 only").arg(light.value_or(0)));
        card->setVisible(light.has_value());
    };
    QObject::connect(&document, &Document::soloLightChanged, card, refresh);
    refresh();
}

}  // namespace burnish
