#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/memo.h"
#include "experiment/run.h"
#include "workspace/corrections.h"
#include "workspace/run_summary.h"

namespace wsdg {

/// A text that the user typed or opened.
struct UserText {
    std::string name;
    std::string text;

    bool operator==(const UserText&) const = default;
};

/// One SQLite file of runs, texts and corrections; docs/workspace.md gives its schema. Each call is one
/// transaction, on disk when it returns. Any number of threads and processes may use a file at once.
class Workspace {
public:
    /// Where the work of a user who has named no workspace is kept, under XDG_DATA_HOME.
    static std::filesystem::path unnamedPath();
    /// Whether the file is one that Workspace should be asked to open, by its extension or first bytes.
    static bool isWorkspaceFile(const std::filesystem::path& path);

    /// Makes the file if there is none. Refuses, untouched, a file of another kind or a newer version.
    explicit Workspace(const std::filesystem::path& path);

    const std::filesystem::path& path() const { return path_; }
    bool isUnnamed() const;
    /// Writes a copy, whole or not at all. It replaces a workspace at `target`, but no other kind of file.
    void copyTo(const std::filesystem::path& target) const;

    /// Stores the run with its corpus, and returns its new id. No id is ever given twice.
    std::int64_t add(const Run& run, const WordNet& wordNet, const Job& job = {}) const;
    /// For a scratch workspace that only runs() will read: keeps neither the corpus nor the answers.
    std::int64_t addScoreOnly(const Run& run, const WordNet& wordNet) const;
    /// As add(). A run that doesn't fit, as on a full disk, is put in the unnamed workspace, and the Error
    /// says so.
    std::int64_t addOrRescue(const Run& run, const WordNet& wordNet, const Job& job = {}) const;
    /// Oldest first, those that are marked as deleted too.
    std::vector<RunSummary> runs() const;
    /// Needs none of the files from which the run was made.
    Run load(std::int64_t id, const WordNet& wordNet, const Job& job = {}) const;
    void rename(std::int64_t id, const std::string& name) const;
    void setNotes(std::int64_t id, const std::string& notes) const;
    /// A deleted run is only marked, so that it can be restored.
    void setDeleted(std::span<const std::int64_t> ids, bool isDeleted) const;
    /// Removes the deleted runs for good, and returns how many there were.
    int purge() const;

    /// The last one saved comes first.
    std::vector<UserText> texts() const;
    /// Replaces any text of that name.
    void saveText(const UserText& text) const;
    /// Its corrections stay, in case it comes back.
    void removeText(const std::string& name) const;

    Corrections corrections(const std::string& textName, const WordNet& wordNet) const;
    /// Without a sense, the word's correction is withdrawn.
    void correct(const std::string& textName, const WordPlace& place, std::optional<SenseId> sense,
                 const WordNet& wordNet) const;

private:
    std::int64_t insert(const Run& run, const RunSummary& summary, const WordNet& wordNet,
                        const Job& job) const;

    std::filesystem::path path_;
    std::shared_ptr<Memo<SourcedCorpus>> corpora_ = std::make_shared<Memo<SourcedCorpus>>(4);
};

}  // namespace wsdg
