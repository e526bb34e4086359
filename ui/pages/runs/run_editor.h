#pragma once

#include <QTimer>
#include <optional>

#include "bridge/run_list.h"
#include "views/panel.h"

class QLineEdit;
class QPlainTextEdit;

namespace wsdg::ui {

/// One run's name and notes, saved as they are typed.
class RunEditor : public Panel {
public:
    explicit RunEditor(RunList& runs);
    ~RunEditor() override;

    void showRun(std::optional<RunId> id);
    void startRenaming();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    RunEditor(RunList& runs, QWidget* form);
    void saveEdits();

    RunList& runs_;
    std::optional<RunId> id_;
    QLineEdit* name_;
    QPlainTextEdit* notes_;
    QTimer pause_;  // Runs while there are edits that aren't saved.
};

}  // namespace wsdg::ui
