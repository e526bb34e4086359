#pragma once

#include <QDialog>
#include <optional>
#include <vector>

#include "bridge/session.h"
#include "pages/show_dialog.h"
#include "train/training.h"

class QComboBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace wsdg::ui {

class FigureView;
class JobRow;

/// Trains a sense model, and draws its curve as it goes. Training goes on when it is closed.
class TrainingDialog : public QDialog {
    Q_OBJECT

public:
    TrainingDialog(Session& session, QWidget* parent);

private:
    QWidget* makeForm();
    QLayout* makeBottomRow();
    TrainingPlan plan() const;
    void train();
    void useModel();
    void showCurve(std::vector<CurvePoint> curve);

    Session& session_;
    std::vector<CurvePoint> curve_;
    std::optional<Configuration> trained_;
    QComboBox* kind_;
    QLineEdit* corpora_;
    QLineEdit* encoder_;
    QLineEdit* glossEncoder_;
    QSpinBox* epochs_;
    QLineEdit* output_;
    QWidget* form_;
    FigureView* plot_;
    JobRow* status_ = nullptr;
    QPushButton* train_ = nullptr;
    QPushButton* use_ = nullptr;
    JobRunner trainer_;
};

}  // namespace wsdg::ui
