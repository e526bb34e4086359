#include "bridge/session.h"

#include <chrono>

#include "base/error.h"
#include "base/notice.h"
#include "bridge/editing.h"
#include "bridge/model_offer.h"
#include "bridge/open_grid.h"
#include "bridge/open_sandbox.h"
#include "bridge/open_workspace.h"
#include "bridge/text.h"
#include "formats/open_corpus.h"
#include "io/locations.h"
#include "teach/game_file.h"
#include "teach/scene_file.h"
#include "wsd/encoder_use.h"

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

class CorpusStep final : public QUndoCommand {
public:
    CorpusStep(const QString& title, Session& session, CorpusState after, bool isTyping)
        : QUndoCommand(title),
          session_(session),
          before_{session.corpus(), session.corpusFiles(), session.selection()},
          after_(std::move(after)),
          isTyping_(isTyping) {}

    void redo() override { session_.setCorpus(after_.corpus, after_.files, after_.selection); }
    void undo() override { session_.setCorpus(before_.corpus, before_.files, before_.selection); }
    int id() const override { return isTyping_ ? 1 : -1; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = static_cast<const CorpusStep&>(*command);
        if (next.before_.corpus != after_.corpus || next.time_ - time_ > std::chrono::seconds(2))
            return false;
        after_ = next.after_;
        time_ = next.time_;
        return true;
    }

private:
    Session& session_;
    CorpusState before_;
    CorpusState after_;
    bool isTyping_;
    std::chrono::steady_clock::time_point time_ = std::chrono::steady_clock::now();
};

struct OpenedFiles {
    Corpus corpus;
    std::vector<std::string> badRecords;
};

OpenedFiles readAsOne(const Paths& files, Resources& resources, const Job& job) {
    OpenedFiles all;
    for (const auto& file : files) {
        Corpus corpus = openCorpus(file, resources, job,
                                   [&](const Error& error) { all.badRecords.emplace_back(error.what()); });
        all.corpus.name = files.size() == 1 ? corpus.name : countText(files.size(), "file").toStdString();
        std::ranges::move(corpus.documents, std::back_inserter(all.corpus.documents));
    }
    return all;
}

}  // namespace

std::filesystem::path samplePath() {
    return resourcePath("sample/sample.data.xml");
}

Session::Session(std::shared_ptr<Resources> resources) : resources_(std::move(resources)) {
    undoStack_.setUndoLimit(100);  // A step may hold a corpus.
    connect(&jobs_, &Jobs::failed, this, &Session::failed);
    setNoticeHandler(
        [this](const std::string& notice) { notices_.post([this, notice] { showStatus(qt(notice)); }); });
}

Session::~Session() {
    setNoticeHandler({});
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

void Session::changeCorpus(const QString& title, const CorpusState& state, bool isTyping) {
    if (!corpus_) return setCorpus(state.corpus, state.files, state.selection);
    undoStack_.push(new CorpusStep(title, *this, state, isTyping));
}

void Session::open(const Paths& files) {
    emit opening();
    attempt([&] { openByKind(files); });
}

void Session::openByKind(Paths files) {
    if (files.empty() && corpus_) return;
    if (files.empty()) files = {samplePath()};
    if (const auto found = std::ranges::find_if(files, Workspace::isWorkspaceFile); found != files.end()) {
        auto& workspace = service<OpenWorkspace>();
        workspace.open(*found, [this, path = *found] { emit filesOpened({path}); });
        files.erase(found);
        // No page should begin its work in the wrong workspace.
        return workspace.whenIdle([this, files] { attempt([&] { openByKind(files); }); });
    }
    const std::filesystem::path first = files.front();
    if (files.size() == 1 && first.extension() == sceneExtension) return service<Editing>().openScene(first);
    if (files.size() == 1 && first.extension() == gameExtension) {
        if (attempt([&] { service<OpenSandbox>().open(readSmallGame(first)); })) emit filesOpened({first});
    } else if (first.extension() == ".toml") {
        if (attempt([&] { service<OpenGrid>().open(first); })) showPage("grid");
    } else {
        return readCorpus(files);
    }
    files.erase(files.begin());
    openByKind(files);
}

void Session::readCorpus(const Paths& files) {
    reader_.run(
        "Opening " + qt(files.front().filename().string()),
        [files, &resources = resources()](const Job& job) { return readAsOne(files, resources, job); },
        [this, files](OpenedFiles opened) {
            changeCorpus("opening", {std::make_shared<const Corpus>(std::move(opened.corpus)), files});
            emit filesOpened(files);
            if (opened.badRecords.empty()) return;
            showError("Left out " + countText(opened.badRecords.size(), "bad record") + ", starting with " +
                      qt(opened.badRecords.front()));
        });
}

void Session::openSample() {
    open({samplePath()});
}

void Session::setConfiguration(const Configuration& configuration) {
    const bool isSamePreset = configuration.preset == configuration_.preset;
    if (isSamePreset && configuration.settings == configuration_.settings) return;
    std::vector<std::string> missing;
    if (!attempt([&] { missing = modelsToDownload(configuration.settings); })) return;
    if (!missing.empty()) {
        return service<ModelOffer>().offer(
            missing, isSamePreset ? "This setting" : "The preset " + qt(configuration.preset),
            [this, configuration] { setConfiguration(configuration); });
    }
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
