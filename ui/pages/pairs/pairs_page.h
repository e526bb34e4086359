#pragma once

#include <filesystem>
#include <optional>

#include "pages/page.h"
#include "pages/pairs/played_set.h"

namespace wsdg::ui {

class PairPanel;
class Segments;
class SetPanel;

/// Senses put to work on pairs of sentences: one that is typed, and a whole set.
class PairsPage : public Page {
public:
    explicit PairsPage(Session& session);

    void run() override;
    std::vector<std::string> command() const override;
    /// The user's own CSV or TSV.
    void openFile(const std::filesystem::path& file);

protected:
    void refresh() override;

private:
    /// A public set, or else a file.
    struct Source {
        const PairTask* task = nullptr;
        std::filesystem::path file;

        bool operator==(const Source&) const = default;
    };

    QWidget* makeSetRow();
    void chooseSource(int index);
    void play(const Source& source);
    void showSource(const Source& source);
    void exportVectors();

    std::vector<Source> sources_;  // One for each segment; the last is the user's file.
    Source source_;                // On show, or on its way.
    std::optional<Source> shown_;
    std::optional<Settings> played_;
    SharedPlayedSet set_;

    Segments* sets_ = nullptr;
    PairPanel* pair_;
    SetPanel* results_;
    JobRunner finder_;
    JobRunner exporter_;
    JobRunner runner_;
};

}  // namespace wsdg::ui
