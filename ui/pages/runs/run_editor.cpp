#include "pages/runs/run_editor.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "bridge/text.h"
#include "views/controls.h"

namespace wsdg::ui {

RunEditor::RunEditor(RunList& runs) : RunEditor(runs, new QWidget) {}

RunEditor::RunEditor(RunList& runs, QWidget* form)
    : Panel("Name and notes", form),
      runs_(runs),
      name_(named(new QLineEdit, "Run name", "What this run is called on every page (F2)")),
      notes_(named(new QPlainTextEdit, "Run notes", "Saved with the run, and shown in its report")) {
    notes_->setPlaceholderText("What did you try, and what did you learn?");
    notes_->setTabChangesFocus(true);
    notes_->setObjectName("notes");
    auto* column = new QVBoxLayout(form);
    column->setContentsMargins(0, 2, 4, 4);
    column->addWidget(name_);
    column->addWidget(notes_, 1);

    pause_.setSingleShot(true);
    pause_.setInterval(1000);
    connect(&pause_, &QTimer::timeout, this, [this] { saveEdits(); });
    connect(name_, &QLineEdit::textEdited, &pause_, qOverload<>(&QTimer::start));
    connect(notes_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (pause_.isActive()) saveEdits();
    });
}

RunEditor::~RunEditor() {
    name_->disconnect(this);
}

void RunEditor::showRun(std::optional<RunId> id) {
    if (pause_.isActive() && id == id_) return;
    if (pause_.isActive()) saveEdits();
    const RunSummary* run = id ? runs_.find(*id) : nullptr;
    const bool isSameRun = std::exchange(id_, id) == id;
    setEnabled(run != nullptr && run->id > 0);
    setSubtitle(run == nullptr ? ""
                : run->id > 0  ? QString("of run %1").arg(run->id)
                               : "of a run that isn't saved");

    // Setting the same text again would move the cursor of someone who is typing.
    const QString name = run != nullptr ? qt(run->name) : "";
    const QString notes = run != nullptr ? qt(run->notes) : "";
    const bool isRetyping = isSameRun && name_->hasFocus() && name_->text().trimmed().isEmpty();
    if (name_->text().trimmed() != name && !isRetyping) name_->setText(name);
    if (notes_->toPlainText() != notes) notes_->setPlainText(notes);
    pause_.stop();
}

void RunEditor::startRenaming() {
    name_->setFocus();
    name_->selectAll();
}

void RunEditor::hideEvent(QHideEvent*) {
    if (pause_.isActive()) saveEdits();
}

void RunEditor::saveEdits() {
    pause_.stop();
    const RunSummary* run = id_ ? runs_.find(*id_) : nullptr;
    if (run == nullptr) return;
    const std::string name = name_->text().trimmed().toStdString();
    runs_.describe(run->id, name.empty() ? run->name : name, notes_->toPlainText().toStdString());
}

}  // namespace wsdg::ui
