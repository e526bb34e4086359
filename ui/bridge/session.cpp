#include "bridge/session.h"

#include "base/error.h"
#include "bridge/open_workspace.h"
#include "bridge/text.h"
#include "corpus/corpus_files.h"
#include "io/locations.h"

namespace wsdg::ui {
namespace {

class UndoStep final : public QUndoCommand {
public:
    UndoStep(const QString& title, std::function<void()> redo, std::function<void()> undo)
        : QUndoCommand(title), redo_(std::move(redo)), undo_(std::move(undo)) {}

    void redo() override { redo_(); }
    void undo() override { undo_(); }

private:
    std::function<void()> redo_;
    std::function<void()> undo_;
};

Corpus readAsOne(const Paths& files, const WordNet& wordNet, const Job& job) {
    Corpus all;
    for (const auto& file : files) {
        Corpus corpus = readCorpus(file, wordNet, job);
        all.name = files.size() == 1 ? corpus.name : countText(files.size(), "file").toStdString();
        std::ranges::move(corpus.documents, std::back_inserter(all.documents));
    }
    return all;
}

}  // namespace

std::filesystem::path samplePath() {
    return resourcePath("sample/sample.data.xml");
}

Session::Session(std::shared_ptr<Resources> resources) : resources_(std::move(resources)) {
    connect(&jobs_, &Jobs::failed, this, &Session::failed);
}

Session::~Session() {
    // Services have jobs of their own, which use the members; the newest may use the older.
    while (!children().isEmpty()) delete children().last();
}

void Session::setCorpus(std::shared_ptr<const Corpus> corpus, Paths files, const Selection& selection) {
    corpus_ = std::move(corpus);
    corpusFiles_ = std::move(files);
    selection_ = selection;
    emit corpusChanged();
    emit selectionChanged();
}

void Session::open(const Paths& files) {
    if (const auto workspace = std::ranges::find_if(files, Workspace::isWorkspaceFile);
        workspace != files.end()) {
        Paths others = files;
        std::erase(others, *workspace);
        if (attempt([&] { service<OpenWorkspace>().open(*workspace); })) emit filesOpened({*workspace});
        if (!others.empty() || !corpus_) open(others.empty() ? Paths{samplePath()} : others);
        return;
    }
    reader_.run(
        "Opening " + qt(files.front().filename().string()),
        [files, &resources = resources()](const Job& job) {
            return std::make_shared<const Corpus>(readAsOne(files, resources.wordNet(job), job));
        },
        [this, files](std::shared_ptr<const Corpus> corpus) {
            setCorpus(std::move(corpus), files);
            emit filesOpened(files);
        });
}

void Session::openSample() {
    open({samplePath()});
}

void Session::setConfiguration(const Configuration& configuration) {
    const bool isSamePreset = configuration.preset == configuration_.preset;
    if (isSamePreset && configuration.settings == configuration_.settings) return;
    const auto setter = [this](const Configuration& value) {
        return [this, value] {
            configuration_ = value;
            emit configurationChanged();
        };
    };
    perform(isSamePreset ? "change of settings" : "change of preset", setter(configuration),
            setter(configuration_));
}

void Session::select(const Selection& selection) {
    if (std::exchange(selection_, selection) != selection) emit selectionChanged();
}

void Session::showOnGamePage(const Selection& selection) {
    select(selection);
    showPage("game");
}

void Session::perform(const QString& title, std::function<void()> redo, std::function<void()> undo) {
    undoStack_.push(new UndoStep(title, std::move(redo), std::move(undo)));
}

bool Session::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        showError(error.what());
        return false;
    }
}

std::vector<std::string> Session::arguments(std::vector<std::string> command) const {
    for (const auto& file : corpusFiles_)
        command.push_back(std::filesystem::absolute(file).lexically_normal());
    std::ranges::move(configuration_.arguments(), std::back_inserter(command));
    return command;
}

}  // namespace wsdg::ui
