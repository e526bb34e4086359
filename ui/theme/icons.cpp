#include "theme/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>
#include <map>

#include "io/locations.h"
#include "io/read_file.h"

namespace wsdg::ui {
namespace {

constexpr double iconGrid = 24;

QSvgRenderer& drawingsIn(const QColor& colour) {
    static const auto source = QByteArray::fromStdString(readText(resourcePath("theme/icons.svg"), megabyte));
    static auto& renderers = *new std::map<QRgb, QSvgRenderer>;  // Never destroyed: Qt is gone by then.
    QSvgRenderer& renderer = renderers[colour.rgb()];
    if (!renderer.isValid())
        renderer.load(QByteArray(source).replace("currentColor", colour.name().toLatin1()));
    return renderer;
}

class ThemedIcon final : public QIconEngine {
public:
    ThemedIcon(QString name, QColor Palette::* colour) : name_(std::move(name)), colour_(colour) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const auto enabled = state == QIcon::On ? &Palette::accent : colour_;
        QSvgRenderer& drawings = drawingsIn(colours().*(mode == QIcon::Disabled ? &Palette::faint : enabled));
        painter->save();
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / iconGrid, rect.height() / iconGrid);
        drawings.render(painter, name_, drawings.boundsOnElement(name_));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    QIconEngine* clone() const override { return new ThemedIcon(name_, colour_); }

private:
    QString name_;
    QColor Palette::* colour_;
};

}  // namespace

QIcon icon(const QString& name, QColor Palette::* colour) {
    return QIcon(new ThemedIcon(name, colour));
}

}  // namespace wsdg::ui
