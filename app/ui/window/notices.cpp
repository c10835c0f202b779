#include "ui/window/notices.h"

#include "models/files/file_error.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace burnish {
namespace {

constexpr int noticeWidth = 560;
constexpr int noticeMargin = 14;
constexpr int maxNoticeLength = 600;

QIcon getNoticeIcon(Notice::Kind kind) {
    if (kind == Notice::Kind::Error) return loadIcon("error", &ThemeColors::danger);
    return kind == Notice::Kind::Warning ? loadIcon("warning", &ThemeColors::warning)
                                         : loadIcon("info", &ThemeColors::accent);
}

}  // namespace

Notices::Notices(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    parent->installEventFilter(this);
    hide();
}

void Notices::post(const Notice& notice) {
    auto* iconLabel = new QLabel;
    iconLabel->setPixmap(getNoticeIcon(notice.kind).pixmap({20, 20}, devicePixelRatioF()));
    auto* text = new QLabel;
    text->setTextFormat(Qt::PlainText);
    text->setText(notice.text.size() > maxNoticeLength ? notice.text.left(maxNoticeLength) + u'…' : notice.text);
    text->setWordWrap(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QSizePolicy policy = text->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    text->setSizePolicy(policy);

    QList<QWidget*> contents{iconLabel, text};
    // Multiple buttons are stacked vertically, to leave more width for the text.
    QList<QWidget*> buttons;
    for (const Notice::Action& action : notice.actions) {
        auto* button = new QPushButton(action.label);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, action.callback, Qt::QueuedConnection);
        buttons.append(button);
    }
    if (!buttons.isEmpty()) contents.append(makeVBox(buttons, 4));
    QToolButton* close = makeIconButton("close", tr("Dismiss"));
    close->installEventFilter(this);
    connect(close, &QToolButton::clicked, this, [this, topic = notice.topic] { dismiss(topic); });
    post(notice.topic, contents << close);

    QAccessibleEvent alert(text, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Notices::post(const QString& topic, const QList<QWidget*>& contents) {
    dismiss(topic);
    auto* card = new QFrame;
    card->setObjectName(topic);
    card->setProperty("role", "card");
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(12, 9, 9, 9);
    row->setSpacing(9);
    for (QWidget* widget : contents) {
        row->addWidget(widget, widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored ? 1 : 0);
    }
    layout()->addWidget(card);
    card->show();
    updatePosition();
    show();
    raise();
}

void Notices::dismiss(const QString& topic) {
    auto* card = findChild<QFrame*>(topic, Qt::FindDirectChildrenOnly);
    if (!card) return;
    layout()->removeWidget(card);
    card->setObjectName({});
    card->hide();
    card->deleteLater();
    setHidden(layout()->count() == 0);
}

bool Notices::runReportingErrors(const std::function<void()>& operation) {
    try {
        operation();
    } catch (const FileError& error) {
        post({.text = error.message()});
        return false;
    }
    dismiss(Notice().topic);
    return true;
}

bool Notices::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) updatePosition();
    return QWidget::event(event);
}

bool Notices::eventFilter(QObject* watched, QEvent* event) {
    // The first click of a double click can replace the notice. The second must not activate a button of the new
    // notice.
    if (watched != parent()) return event->type() == QEvent::MouseButtonDblClick;
    if (event->type() == QEvent::Resize) updatePosition();
    return false;
}

void Notices::updatePosition() {
    const QRect availableRect = parentWidget()->rect().adjusted(noticeMargin, 0, -noticeMargin, -noticeMargin);
    const int cardWidth = std::min(noticeWidth, availableRect.width());
    const int cardHeight = hasHeightForWidth() ? heightForWidth(cardWidth) : sizeHint().height();
    setGeometry(availableRect.center().x() - cardWidth / 2, availableRect.bottom() - cardHeight, cardWidth, cardHeight);
}

}  // namespace burnish
