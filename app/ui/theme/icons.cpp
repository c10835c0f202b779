#include "ui/theme/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace burnish {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, QColor ThemeColors::* tint) : name_(std::move(name)), tint_(tint) {}

    QIconEngine* clone() const override { return new TintedIcon(name_, tint_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor color = getTintColor(mode, state);
        const int side = std::min(size.width(), size.height());
        const QString key = QString("%1 %2 %3").arg(name_, color.name()).arg(side);
        QPixmap result;
        if (side <= 0 || QPixmapCache::find(key, &result)) return result;

        result = QPixmap(side, side);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(":/icons/" + name_ + ".svg").render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(result.rect(), color);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QColor getTintColor(QIcon::Mode mode, QIcon::State state) const {
        const ThemeColors& colors = themeColors();
        if (mode == QIcon::Disabled) return colors.faintText;
        if (state == QIcon::On) return colors.accent;
        return mode != QIcon::Normal && tint_ == &ThemeColors::dimText ? colors.text : colors.*tint_;
    }

    QString name_;
    QColor ThemeColors::* tint_;
};

}  // namespace

QIcon loadIcon(const QString& name, QColor ThemeColors::* tint) { return QIcon(new TintedIcon(name, tint)); }

}  // namespace burnish
