#include "pages/vectors/table_forms.h"

#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include "bridge/text.h"
#include "views/controls.h"

namespace wsdg::ui {
namespace {

std::string typedIn(const QLineEdit* field) {
    return field->isEnabled() ? field->text().trimmed().toStdString() : "";
}

class TableForm : public QDialog {
public:
    TableForm(QWidget& parent, const QString& title, const QString& action)
        : QDialog(&parent), form_(new QFormLayout), accept_(makePrimaryButton(action, [this] { accept(); })) {
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        setMinimumWidth(640);
        accept_->setDefault(true);
        accept_->setEnabled(false);
        auto* buttons = new QHBoxLayout;
        buttons->addStretch();
        buttons->addWidget(makeButton("Cancel", [this] { reject(); }));
        buttons->addWidget(accept_);
        auto* column = new QVBoxLayout(this);
        column->addLayout(form_);
        column->addLayout(buttons);
    }

    void start(QWidget* first) {
        for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
        open();
        first->setFocus();
    }

    template <class Widget>
    Widget* add(const QString& label, Widget* widget) {
        form_->addRow(makeLabel(label), named(widget, label));
        return widget;
    }

    QLineEdit* addName() {
        auto* field = add("Name", new QLineEdit);
        field->setPlaceholderText("What to call it in the settings");
        require(field);
        return field;
    }

    QLineEdit* addFile(const QString& label, const QString& hint) {
        auto* field = named(new QLineEdit, label);
        field->setPlaceholderText(hint);
        QPushButton* browse = makeButton("Browse…", [this, field, label] {
            const QString file = QFileDialog::getOpenFileName(this, label);
            if (!file.isEmpty()) field->setText(file);
        });
        auto* row = new QHBoxLayout(add(label + ' ', new QWidget));
        row->setContentsMargins({});
        row->addWidget(field, 1);
        row->addWidget(named(browse, "Browse for the " + label.toLower()));
        return field;
    }

    void require(QLineEdit* field) {
        required_.push_back(field);
        connect(field, &QLineEdit::textChanged, this, [this] {
            accept_->setEnabled(
                std::ranges::none_of(required_, [](QLineEdit* each) { return typedIn(each).empty(); }));
        });
    }

private:
    QFormLayout* form_;
    QPushButton* accept_;
    std::vector<QLineEdit*> required_;
};

}  // namespace

void askForVectorFile(QWidget& parent, const std::function<void(const UserTable&)>& onAccepted) {
    auto* form = new TableForm(parent, "Add a vector file", "Add");
    QLineEdit* file = form->addFile("File", "word2vec, GloVe, fastText .vec or .npz; may be compressed");
    QLineEdit* keyMap = form->addFile("Key map", "Only for senses whose keys aren't WordNet's");
    QLineEdit* name = form->addName();
    form->require(file);
    QObject::connect(form, &QDialog::accepted, &parent,
                     [=] { onAccepted({typedIn(name), typedIn(file), typedIn(keyMap)}); });
    form->start(file);
}

void askForWordRecipe(QWidget& parent, const std::function<void(const WordRecipe&)>& onAccepted) {
    auto* form = new TableForm(parent, "Build word vectors", "Build");
    auto* method = form->add("Method", new QComboBox);
    method->addItems(
        {"word2vec", "word2vec-pos", "lsa", "lsa-pos", "retrofitted:lsa", "retrofitted:word2vec"});
    for (const UserTable& table : userTables()) method->addItem("retrofitted:" + qt(table.name));
    QLineEdit* corpus = form->addFile("Corpus", "Text to learn from, besides WordNet's glosses");
    QLineEdit* lexicon = form->addFile("Lexicon", "A word and its neighbours on each line; or else WordNet");
    auto* dimensions = form->add("Dimensions", new QSpinBox);
    dimensions->setRange(2, TrainingOptions::mostDimensions);
    dimensions->setValue(static_cast<int>(TrainingOptions().dimensions));
    QLineEdit* name = form->addName();
    const auto enable = [=] {
        const bool retrofits = method->currentText().startsWith("retrofitted");
        corpus->parentWidget()->setEnabled(!retrofits);
        dimensions->setEnabled(!retrofits);
        lexicon->parentWidget()->setEnabled(retrofits);
    };
    enable();
    QObject::connect(method, &QComboBox::currentIndexChanged, form, enable);
    QObject::connect(form, &QDialog::accepted, &parent, [=] {
        WordRecipe recipe{.name = typedIn(name),
                          .method = method->currentText().toStdString(),
                          .lexicon = typedIn(lexicon)};
        if (!typedIn(corpus).empty()) recipe.corpora = {typedIn(corpus)};
        recipe.options.dimensions = dimensions->value();
        onAccepted(recipe);
    });
    form->start(method);
}

}  // namespace wsdg::ui
