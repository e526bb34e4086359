#pragma once

#include <QWidget>

#include "eval/slice.h"

class QBoxLayout;
class QMenu;

namespace wsdg::ui {

class Session;

/// The conditions of a slice, each of which a click removes, and ways to add more. Slices can be kept
/// under a name.
class SliceBar : public QWidget {
    Q_OBJECT

public:
    explicit SliceBar(Session& session);

    const Slice& slice() const { return slice_; }
    void setSlice(Slice slice);
    void add(const Condition& condition);

signals:
    void changed();

private:
    void fillMenu(QMenu& menu);
    void addNamedSlices(QMenu& menu);

    Slice slice_;
    QBoxLayout* chips_;
};

}  // namespace wsdg::ui
