#include "bridge/run_list.h"

#include <QPointer>
#include <ranges>

#include "base/error.h"

namespace wsdg::ui {
namespace {

constexpr std::size_t runsInMemory = 16;

// A run's name may change while its answers stay, so the name is part of the key.
std::string memoryKey(const RunInfo& run) {
    return fmt::format("{} {} {}{}", run.id, run.name.size(), run.name, run.notes);
}

}  // namespace

RunList::RunList(Session& session) : session_(session), workspace_(session.service<OpenWorkspace>()) {
    connect(&workspace_, &OpenWorkspace::replaced, this, &RunList::startOver);
    connect(&workspace_, &OpenWorkspace::touched, this, [this] { change({}, {}, [](const QString&) {}); });
    recent_ = std::make_shared<Memo<Run>>(runsInMemory);
    const auto begin = [this] {
        isListed_ = true;
        emit changed();
    };
    change({}, begin, [this, begin](const QString& cause) {
        if (workspace_.file()) session_.showError(cause);
        begin();
    });
}

const RunSummary* RunList::find(RunId id) const {
    const auto found = std::ranges::find(runs_, id, &RunSummary::id);
    return found == runs_.end() ? nullptr : &*found;
}

RunLoader RunList::loader() const {
    std::map<RunId, std::string> keys;
    for (const RunSummary& run : runs_) keys[run.id] = memoryKey(run);
    return [keys, unsaved = unsaved_, recent = recent_, file = workspace_.file(),
            &resources = session_.resources()](RunId id, const Job& job) {
        if (!keys.contains(id)) throw Error(fmt::format("there is no run {}", id));
        if (unsaved.contains(id)) return unsaved.at(id);
        return recent->get(
            keys.at(id), [&] { return std::make_shared<Run>(file->load(id, resources.wordNet(job), job)); });
    };
}

void RunList::setCurrent(RunId id) {
    if (find(id) != nullptr && std::exchange(current_, id) != id) emit currentChanged();
}

void RunList::add(Run run, const QObject* context, const std::function<void(RunId)>& onListed) {
    save(std::make_shared<const Run>(std::move(run)),
         [this, context = QPointer(context), onListed](RunId id) {
             if (!onListed) setCurrent(id);
             if (onListed && context) onListed(id);
         });
}

void RunList::save(const SharedRun& run, const Listed& onListed) {
    const auto id = std::make_shared<RunId>();
    change(
        [run, id, recent = recent_, &resources = session_.resources()](const Workspace& workspace) {
            auto saved = std::make_shared<Run>(*run);
            *id = saved->id = workspace.addOrRescue(*run, resources.wordNet());
            recent->get(memoryKey(*saved), [&] { return saved; });
        },
        [id, onListed] { onListed(*id); },
        [this, run, onListed](const QString& cause) { keepUnsaved(run, cause, onListed); });
}

void RunList::keepUnsaved(const SharedRun& run, const QString& cause, const Listed& onListed) {
    const auto kept = std::make_shared<Run>(*run);
    kept->id = --lastUnsavedId_;
    unsaved_[kept->id] = kept;
    list(runs_);
    onListed(kept->id);
    session_.offer(cause + ". Make room and try again, or save the workspace elsewhere.", "Try again",
                   [this] { saveUnsaved(); });
}

void RunList::saveUnsaved() {
    for (const auto& [id, run] : std::exchange(unsaved_, {}))
        save(run, [this](RunId saved) { setCurrent(saved); });
    list(runs_);
}

void RunList::describe(RunId id, const std::string& name, const std::string& notes) {
    const RunSummary* run = find(id);
    if (run == nullptr || id < 0 || (run->name == name && run->notes == notes)) return;
    const auto setter = [this, id](const std::string& newName, const std::string& newNotes) {
        return [=, this] {
            change([=](const Workspace& workspace) {
                workspace.rename(id, newName);
                workspace.setNotes(id, newNotes);
            });
        };
    };
    session_.perform(run->name == name ? "change of notes" : "renaming", setter(name, notes),
                     setter(run->name, run->notes));
}

void RunList::remove(const std::vector<RunId>& ids) {
    std::vector<RunId> stored;
    std::map<RunId, SharedRun> unsaved;
    for (const RunId id : ids) {
        if (id > 0) stored.push_back(id);
        if (unsaved_.contains(id)) unsaved[id] = unsaved_[id];
    }
    const auto marker = [=, this](bool isDeleted) {
        return [=, this] {
            for (const auto& entry : unsaved)
                isDeleted ? void(unsaved_.erase(entry.first)) : void(unsaved_.insert(entry));
            list(runs_);
            if (!stored.empty())
                change([=](const Workspace& workspace) { workspace.setDeleted(stored, isDeleted); });
        };
    };
    session_.perform(ids.size() == 1 ? "deleting a run" : "deleting runs", marker(true), marker(false));
}

void RunList::change(const OpenWorkspace::Work& work, const std::function<void()>& done,
                     const std::function<void(const QString&)>& failed) {
    const auto stored = std::make_shared<std::vector<RunSummary>>();
    workspace_.enqueue(
        [work, stored](const Workspace& workspace) {
            if (work) work(workspace);
            *stored = workspace.runs();
        },
        [this, stored, done] {
            list(std::move(*stored));
            if (done) done();
        },
        failed);
}

void RunList::list(std::vector<RunSummary> stored) {
    std::erase_if(stored, [](const RunSummary& run) { return run.isDeleted || run.id < 0; });
    for (const auto& entry : std::views::reverse(unsaved_)) stored.push_back(summaryOf(*entry.second));
    if (std::ranges::equal(stored, runs_, {}, memoryKey, memoryKey)) return;
    runs_ = std::move(stored);
    const auto before = current_;
    if (!current_ || find(*current_) == nullptr)
        current_ = runs_.empty() ? std::nullopt : std::optional(runs_.back().id);
    emit changed();
    if (current_ != before) emit currentChanged();
}

void RunList::startOver(bool isCopy, const WorkspaceContents& contents) {
    if (!isCopy) {
        recent_ = std::make_shared<Memo<Run>>(runsInMemory);
        list({});  // Ids are about to mean other runs.
        list(contents.runs);
    }
    saveUnsaved();
}

}  // namespace wsdg::ui
