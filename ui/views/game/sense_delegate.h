#pragma once

#include <QStyledItemDelegate>

namespace wsdg::ui {

/// Draws a row of a SenseListModel: the name, a bar for the share with a tick where it started, and the
/// gloss.
class SenseDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

}  // namespace wsdg::ui
