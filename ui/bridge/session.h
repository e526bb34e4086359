#pragma once

#include <QObject>
#include <QUndoStack>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bridge/jobs.h"
#include "corpus/document.h"
#include "experiment/configuration.h"
#include "wsd/resources.h"

namespace wsdg::ui {

/// The one selection, which every view follows.
struct Selection {
    std::size_t document = 0;
    std::optional<std::uint32_t> term;

    bool operator==(const Selection&) const = default;
};

using Paths = std::vector<std::filesystem::path>;

/// A corpus as it is open.
struct CorpusState {
    std::shared_ptr<const Corpus> corpus;
    Paths files;
    Selection selection;
};

/// What all pages share. It outlives them, and belongs to the GUI thread.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(std::shared_ptr<Resources> resources = std::make_shared<Resources>());
    ~Session() override;

    /// For jobs, which may keep the reference.
    Resources& resources() const { return *resources_; }
    /// There whenever a corpus is open.
    const WordNet& wordNet() const { return resources_->wordNet(); }
    Jobs& jobs() { return jobs_; }
    QUndoStack& undoStack() { return undoStack_; }

    /// Null until one has been read. It never changes, so a job can keep it.
    const std::shared_ptr<const Corpus>& corpus() const { return corpus_; }
    /// The files that it was read from; none for a corpus that was made here.
    const Paths& corpusFiles() const { return corpusFiles_; }
    void setCorpus(std::shared_ptr<const Corpus> corpus, Paths files = {}, const Selection& selection = {});
    /// As setCorpus(), but it can be undone. Typing without a pause is undone in one step.
    void changeCorpus(const QString& title, const CorpusState& state, bool isTyping = false);
    /// Reads files of any input format as one corpus, in a job. Bad records are reported and left out.
    void open(const Paths& files);
    void openSample();

    const Configuration& configuration() const { return configuration_; }
    /// Can be undone.
    void setConfiguration(const Configuration& configuration);

    const Selection& selection() const { return selection_; }
    void select(const Selection& selection);
    void showOnGamePage(const Selection& selection);
    void showPage(const QString& name) { emit pageRequested(name); }

    /// Calls `redo` now, and puts the pair on the undo stack.
    void perform(const QString& title, std::function<void()> redo, std::function<void()> undo);
    /// Calls `action`. If it throws, shows the error in the banner and returns false.
    bool attempt(const std::function<void()>& action);
    void showError(const QString& message) { emit failed(message); }
    /// A passing line in the status bar.
    void showStatus(const QString& message) { emit noted(message); }
    /// A banner with a button.
    void offer(const QString& message, const QString& button, const std::function<void()>& accept) {
        emit offered(message, button, accept);
    }

    /// `command`, the corpus's files and the configuration, as arguments of `wsdg`.
    std::vector<std::string> arguments(std::vector<std::string> command) const;

    /// The session's one Service, a QObject that is made from the session on first use: state that
    /// several pages share.
    template <class Service>
    Service& service() {
        auto* found = findChild<Service*>(QString(), Qt::FindDirectChildrenOnly);
        if (found == nullptr) (found = new Service(*this))->setParent(this);
        return *found;
    }

signals:
    void corpusChanged();
    void configurationChanged();
    void selectionChanged();
    /// The user has asked for files; filesOpened() follows for those that can be read.
    void opening();
    void filesOpened(const wsdg::ui::Paths& files);
    void pageRequested(const QString& name);
    void failed(const QString& message);
    void noted(const QString& message);
    void offered(const QString& message, const QString& button, const std::function<void()>& accept);

private:
    /// Ends with the sample if no corpus is open by then.
    void openByKind(Paths files);
    void readCorpus(const Paths& files);

    std::shared_ptr<Resources> resources_;
    std::shared_ptr<const Corpus> corpus_;
    Paths corpusFiles_;
    Configuration configuration_ = Configuration::fromPreset();
    Selection selection_;
    QUndoStack undoStack_;
    Mailbox notices_;
    Jobs jobs_;
    JobRunner reader_{jobs_, Priority::Interactive};
};

std::filesystem::path samplePath();

}  // namespace wsdg::ui
